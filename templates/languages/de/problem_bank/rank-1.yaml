title: 'Vier Punkte auf einer Geraden: Mit einer Komponente geht nichts verloren'
problem:
  text: An vier Objekten wurden je zwei Größen gemessen.
