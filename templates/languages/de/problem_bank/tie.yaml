title: 'Ein Quadrat auf der Spitze: Jede Richtung ist eine erste Komponente'
problem:
  text: An vier Objekten wurden je zwei Größen gemessen.
