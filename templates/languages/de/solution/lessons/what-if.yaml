lesson: >-
  Die PCA sieht nur Form und Größe der Punktwolke. Verschieben ändert nichts. Streckt man die ganze Wolke oder
  wechselt den Divisor, so werden die Eigenwerte skaliert, und die Komponenten bleiben. Drehen oder Spiegeln
  bewegt die Komponenten mit, und die Eigenwerte bleiben. In all diesen Fällen bleibt jeder Varianzanteil gleich.
  Nur eine Änderung der Form, etwa das Skalieren oder Kopieren eines Merkmals, kann die Anteile ändern.
