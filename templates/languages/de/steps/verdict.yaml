title: Prüfung der Behauptung
question: Trifft die Behauptung über den Vektor ${sym_candidate}$ zu?
options:
  first: ja, er ist ein Eigenvektor zum größten Eigenwert
  lesser: nein, er ist ein Eigenvektor zu einem kleineren Eigenwert
  neither: nein, er ist überhaupt kein Eigenvektor
hint: >-
  Prüfen Sie zuerst, ob Cu ein Vielfaches λu ist. Wenn ja, prüfen Sie, ob es einen größeren Eigenwert als λ
  gibt.
solution:
  method: >-
    Für einen Eigenvektor gilt ${equation}$ mit derselben Zahl ${sym_eigenvalue}$ in jedem Eintrag. Eintrag
    {number} verlangt ${ratio}$.
  not_an_eigenvector: >-
    Das ergibt aber ${multiple}$, während ${product}$ ist. Also ist ${sym_candidate}$ kein Eigenvektor und
    kann keine Hauptkomponente sein.
  an_eigenvector: >-
    Das ergibt ${multiple}$ und stimmt in jedem Eintrag mit ${matrix} {sym_candidate}$ überein. Also ist ${sym_candidate}$
    ein Eigenvektor.
  must_be_largest: Damit er PC1 ist, muss sein Eigenwert außerdem der größte sein.
  below_a_variance: >-
    Keine Richtung hat mehr Varianz als PC1, aber schon ein einzelnes Merkmal hat die Varianz ${variance}$
    (siehe die Diagonale von ${matrix}$), und das ist mehr als ${eigenvalue}$. Es gibt also einen größeren
    Eigenwert.
  over_half: >-
    Die Eigenwerte sind nie negativ, und ihre Summe ist die Spur ${trace}$. Für alle anderen zusammen bleibt
    nur ${remainder}$, also erreicht keiner von ihnen ${eigenvalue}$.
  largest: Der Vergleich mit den Eigenwerten oben zeigt, dass er es ist.
  not_largest: Der Vergleich mit den Eigenwerten oben zeigt, dass er es nicht ist.
