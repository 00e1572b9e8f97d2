lesson: >-
  PC1 ist die Längsachse der Punktwolke, und je schlanker die Wolke, desto größer ist der Anteil von PC1. Die
  PCA folgt allein der Varianz: Klassen beachtet sie nicht, und ein einziger ferner Punkt kann den Ausschlag
  geben. Zeichnen Sie die Daten daher zuerst.
