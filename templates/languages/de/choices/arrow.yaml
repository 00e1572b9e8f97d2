title: Komponenten im Diagramm
hint: >-
  PC1 verläuft entlang der größten Streuung der Punktwolke, PC2 im rechten Winkel dazu. Beide Richtungen auf der
  Geraden sind richtig.
question: Welcher Pfeil kann PC{number} sein?
option: Pfeil {letter}
solution:
  reason: >-
    PC1 verläuft in Richtung der größten Streuung, im Winkel von etwa {angle}° zur waagerechten Achse, und PC2 steht
    senkrecht dazu. Pfeil {letter} liegt auf der Geraden von PC{number}. Das Vorzeichen einer Komponente ist
    frei wählbar, der entgegengesetzte Pfeil wäre also auch richtig.
