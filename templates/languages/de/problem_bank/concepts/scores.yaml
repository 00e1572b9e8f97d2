mean-of-scores:
  question: Auf jeder Komponente haben die Scores der Beobachtungen die Summe null.
  reason: >-
    Ein Score ist eine gewichtete Summe zentrierter Merkmale, und jedes zentrierte Merkmal hat die Summe null.
covariance-of-scores:
  question: >-
    Die Scores auf PC1 und die auf PC2 haben die Kovarianz null, unabhängig davon, wie stark die Merkmale korreliert sind.
  reason: >-
    Diese Kovarianz ist der zweite Eigenwert mal das Skalarprodukt der beiden Komponenten, und diese sind orthogonal.
distances-on-all:
  question: >-
    Behält man alle Komponenten bei, so haben je zwei Beobachtungen in ihren Scores denselben Abstand wie in
    ihren Merkmalen.
  reason: >-
    Das Zentrieren verschiebt die Punktwolke, und die Komponenten sind orthogonale Achsen der Länge 1. Beides
    ändert keinen Abstand.
distances-on-pc1:
  question: Projiziert man zwei Beobachtungen auf PC1, so wird ihr Abstand nie größer.
  reason: >-
    Ihr quadrierter Abstand ist eine Summe mit einem Quadrat je Komponente, und die Projektion behält nur das
    erste davon.
one-more-component:
  question: >-
    Behält man eine Komponente mehr bei, so wird die Summe der quadrierten Rekonstruktionsfehler nie größer.
  reason: >-
    Diese Summe ist der Divisor mal die Summe der weggelassenen Eigenwerte, und keiner davon ist negativ.
second-pca:
  question: >-
    Eine zweite PCA, angewandt auf die Scores auf allen Komponenten, liefert dieselben Eigenwerte wie die erste.
  reason: Die Kovarianzmatrix der Scores ist schon diagonal und enthält diese Eigenwerte.
curved-cloud:
  question: >-
    Ist eines von zwei Merkmalen eine Funktion des anderen, so lassen sich die Beobachtungen allein aus PC1
    fehlerfrei rekonstruieren.
  reason: >-
    Die PCA findet nur geradlinige Richtungen. Im Beispiel liegen die Beobachtungen auf einer Parabel, und
    der zweite Eigenwert ist nicht null.
zero-score:
  question: Eine Beobachtung, deren Score auf PC1 null ist, liegt im Mittelwert der Daten.
  reason: >-
    Sie kann längs einer späteren Komponente weit außen liegen, wie die zweite Beobachtung im Beispiel.
independent-scores:
  question: Die Scores auf verschiedenen Komponenten sind stochastisch unabhängig voneinander.
  reason: >-
    Sie haben die Kovarianz null, was nur einen linearen Trend ausschließt. Im Beispiel liegen die Beobachtungen
    auf einer Parabel, und der erste Score bestimmt den zweiten.
above-the-mean:
  question: >-
    Sind alle Einträge von PC1 positiv, so liegt eine Beobachtung mit positivem Score in jedem Merkmal über
    dem Mittelwert.
  reason: >-
    Ein hoher Wert in einem Merkmal kann einen niedrigen in einem anderen überwiegen, wie bei der ersten Beobachtung
    des Beispiels.
selecting-features:
  question: >-
    Nur PC1 beizubehalten läuft darauf hinaus, eines der ursprünglichen Merkmale beizubehalten und die anderen
    wegzulassen.
  reason: >-
    Ein Score ist eine gewichtete Summe der Merkmale. Im Beispiel braucht man beide, um ihn zu berechnen.
rebuilding-a-sample:
  question: >-
    Multipliziert man jede Komponente mit dem zugehörigen Score einer Beobachtung und addiert alles, so erhält
    man die ursprüngliche Beobachtung zurück.
  reason: Man erhält die zentrierte Beobachtung. Der Mittelwert muss wieder addiert werden.
farthest-sample:
  question: >-
    Die Beobachtung, die am weitesten vom Mittelwert entfernt ist, hat stets den betragsgrößten Score auf PC1.
  reason: >-
    Eine Beobachtung kann längs einer späteren Komponente weit vom Mittelwert entfernt sein, wie die letzte
    im Beispiel.
score-of-a-new-sample:
  question: >-
    Nach Abschluss der PCA kommt eine neue Beobachtung hinzu. Ihr Score auf PC1 ist ein Skalarprodukt. Womit wird PC1 dabei multipliziert?
  options:
    centered: mit der Beobachtung abzüglich des Mittelwerts der alten Daten
    raw: mit der Beobachtung, so wie sie gemessen wurde
    own: mit der Beobachtung abzüglich des Mittelwerts ihrer eigenen Einträge
    scaled: mit der Beobachtung, nachdem sie auf Länge 1 normiert wurde
  reason: >-
    Scores werden vom Mittelwert der Daten aus gemessen, aus denen die PCA berechnet wurde. Eine neue Beobachtung
    wird daher genauso zentriert wie diese.
matrix-of-scores:
  question: Die Scores auf allen Komponenten bilden einen neuen Datensatz. Was ist dessen Kovarianzmatrix?
  options:
    eigenvalues: eine Diagonalmatrix mit den Eigenwerten der alten Matrix
    variances: eine Diagonalmatrix mit den Varianzen der alten Merkmale
    identity: die Einheitsmatrix, mit Einsen auf der Diagonale
    same: die Kovarianzmatrix der ursprünglichen Merkmale
  reason: >-
    Jeder Eigenwert ist die Varianz der Scores auf seiner Komponente, und verschiedene Komponenten haben die
    Kovarianz null.
what-is-lost:
  question: >-
    Die Beobachtungen werden aus einigen der ersten Komponenten rekonstruiert. Die quadrierten Fehler werden
    addiert und durch den Divisor der Kovarianzmatrix geteilt. Was ergibt sich?
  options:
    dropped: die Summe der weggelassenen Eigenwerte
    kept: die Summe der beibehaltenen Eigenwerte
    squares: die Quadratsumme der weggelassenen Eigenwerte
    share: der Anteil der weggelassenen Eigenwerte an der Summe aller
  reason: >-
    Der quadrierte Fehler einer Beobachtung ist die Summe ihrer quadrierten Scores auf den weggelassenen Komponenten,
    und deren Varianzen sind die weggelassenen Eigenwerte. Im Beispiel wird PC1 beibehalten, die Fehler sind
    also die zweite Spalte der Scores.
