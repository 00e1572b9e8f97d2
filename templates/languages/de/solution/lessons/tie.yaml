plane: >-
  Ist der größte Eigenwert mehrfach, so streuen die Daten in jeder Richtung einer Ebene gleich stark, und PC1
  ist nicht eindeutig.
subspace: >-
  Ist der größte Eigenwert mehrfach, so streuen die Daten in jeder Richtung eines ganzen Unterraums gleich
  stark, und PC1 ist nicht eindeutig.
lesson: >-
  Jede Richtung darin ist richtig; die nächste Komponente ist orthogonal zur gewählten. Zwei Programme können
  verschiedene Komponenten liefern und beide recht haben. Keine davon sollte man daher inhaltlich deuten.
