title: 'Die Ecken eines Rechtecks: Die Achsen sind die Komponenten'
problem:
  text: An vier Objekten wurden je zwei Größen gemessen.
