title: 'Ein fallender Trend: Die Einträge von PC1 haben entgegengesetzte Vorzeichen'
problem:
  text: An vier Objekten wurden je zwei Größen gemessen.
