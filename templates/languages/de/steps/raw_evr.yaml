title: Anteil ohne Standardisierung
question: >-
  Welchen Anteil der Gesamtvarianz erklärt PC1 von ${sym_covariance}$, also ohne Standardisierung?
hint: Teilen Sie den größten Eigenwert der Kovarianzmatrix durch die Summe der Varianzen.
mistakes:
  not-standardized: >-
    Das ist der Anteil nach dem Standardisieren. Verwenden Sie die Kovarianzmatrix, nicht die Korrelationsmatrix.
solution:
  method: >-
    Der größte Eigenwert von ${sym_covariance}$ selbst ist ${eigenvalue}$. Teilen Sie ihn durch die Summe der
    Varianzen der Merkmale, also durch ${total}$.
