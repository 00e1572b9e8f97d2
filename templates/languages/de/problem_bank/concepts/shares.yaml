second-against-first:
  question: PC2 erklärt nie mehr Varianz als PC1.
  reason: Die Komponenten sind nach absteigenden Eigenwerten nummeriert. Die beiden können gleich sein.
least-share:
  question: >-
    Bei ${sym_features}$ Merkmalen erklärt PC1 mindestens den Anteil $1/{sym_features}$ der Gesamtvarianz.
  reason: >-
    Es gibt ${sym_features}$ Anteile mit der Summe 1, und der größte kann nicht unter ihrem Durchschnitt liegen.
all-components:
  question: Alle Komponenten zusammen erklären die gesamte Varianz, auch wenn die Merkmale korreliert sind.
  reason: Die Summe der Eigenwerte ist die Spur der Kovarianzmatrix, also die Gesamtvarianz der Merkmale.
kaiser-keeps-some:
  question: >-
    Sind nicht alle Eigenwerte gleich, so wird nach dem Kaiser-Kriterium (Eigenwert größer als der Mittelwert der Eigenwerte) mindestens eine Komponente beibehalten.
  reason: Die größte von mehreren Zahlen liegt über deren Mittelwert, sofern nicht alle gleich sind.
strictly-more:
  question: PC1 erklärt stets echt mehr Varianz als PC2.
  reason: >-
    Sie erklärt mindestens ebenso viel. Ist der größte Eigenwert mehrfach, so sind beide Anteile gleich.
half-the-variance:
  question: PC1 erklärt nie weniger als die Hälfte der Gesamtvarianz.
  reason: >-
    Bei zwei Merkmalen ist das sicher. Bei mehr Merkmalen kann sich die Varianz auf viele Richtungen verteilen.
separating-classes:
  question: >-
    Lassen sich zwei Klassen von Beobachtungen durch eine Schwelle für die Scores irgendeiner Komponente trennen,
    so auch durch eine Schwelle für die Scores auf PC1.
  reason: >-
    Die PCA kennt die Klassen nicht, und die Richtung der größten Varianz unterscheidet sie nicht unbedingt. Im
    Beispiel seien die ersten beiden Beobachtungen eine Klasse. PC2 trennt sie von den anderen, während beide
    Klassen auf PC1 dieselben Scores haben.
share-and-correlation:
  question: Erklärt PC1 mehr als 90 % der Varianz, so sind einige der Merkmale korreliert.
  reason: Es genügt ein Merkmal mit weit größerer Varianz als die anderen.
share-of-pc1:
  question: Welchen Anteil der Gesamtvarianz erklärt PC1?
  options:
    sum: größter Eigenwert geteilt durch die Summe aller Eigenwerte
    others: größter Eigenwert geteilt durch die Summe der übrigen Eigenwerte
    squares: Quadrat des größten Eigenwerts geteilt durch die Quadratsumme aller Eigenwerte
    singular: größter Singulärwert der zentrierten Daten geteilt durch die Summe aller Singulärwerte
  reason: >-
    Die Eigenwerte sind bereits Varianzen und ergeben zusammen die Gesamtvarianz. Singulärwerte muss man erst
    quadrieren.
reaching-a-threshold:
  question: >-
    Sie möchten mit möglichst wenigen Komponenten mindestens 90 % der Varianz erklären. Welche behalten Sie
    bei?
  options:
    reach: die ersten, bis der kumulierte Anteil erstmals 90 % oder mehr beträgt
    below: die ersten, solange der kumulierte Anteil noch unterhalb von 90 % bleibt
    own: alle, deren eigener Anteil mindestens 10 % beträgt
    count: die ersten 90 % der Komponenten, aufgerundet
  reason: >-
    Der kumulierte Anteil ist das, was die beibehaltenen Komponenten erklären; er muss also die Schwelle erreichen.
round-cloud:
  question: >-
    Drei Merkmale sind unkorreliert und haben dieselbe Varianz. Wie viel der Gesamtvarianz erklärt PC1?
  options:
    third: ein Drittel
    half: genau die Hälfte
    all: alles
    none: gar nichts
  reason: >-
    Jede Richtung hat dieselbe Varianz, also entfällt auf alle drei Komponenten gleich viel. Die PCA hat nichts
    zu verdichten.
