shares: 'Die Anteile ergeben zusammen eins:'
trace: 'Die Summe der Eigenwerte ist die Spur:'
eigenvector: >-
  Die Multiplikation mit ${matrix}$ dreht PC1 nicht, sondern streckt sie nur mit dem Faktor ${sym_eigenvalue}_1$:
scores: >-
  Die Scores auf PC1 haben die Varianz ${sym_eigenvalue}_1$. Ihr Mittelwert ist null, also addiert man ihre
  Quadrate und teilt durch ${divisor}$.
scores_undivided: >-
  Die Scores auf PC1 haben die Varianz ${sym_eigenvalue}_1$. Ihr Mittelwert ist null, also addiert man ihre
  Quadrate.
common_denominator: Ihr gemeinsamer Nenner ${denominator}$ wird mitquadriert.
squares: >-
  Die Quadrate aller Einträge von ${data}$ ergeben zusammen die folgende Spur, ebenso die Quadrate der Singulärwerte:
error: >-
  Berechnet man den quadrierten Abstand jeder Beobachtung von ihrer Rekonstruktion direkt, so ergibt sich derselbe
  Fehler:
pythagoras: >-
  Der beibehaltene und der verlorene Teil sind orthogonal. Die quadrierten Scores und der Fehler ergeben daher
  zusammen den quadrierten Abstand vom Mittelwert:
