title: Das ganze Verfahren an fünf Punkten
problem:
  text: An fünf Objekten wurden je zwei Größen gemessen.
