title: Drei Beobachtungen, die wirklich PC1 = (1; 2; 2) mit dem Eigenwert 252 haben
problem:
  text: An drei Objekten wurden je drei Größen gemessen.
