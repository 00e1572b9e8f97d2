title: Was sich ändert
question: >-
  Geben Sie vor dem Rechnen an, worauf sich die Änderung auswirkt. Ein Vorzeichenwechsel von PC1 zählt nicht
  als Änderung.
options:
  neither: die Eigenwerte bleiben, und PC1 bleibt
  eigenvalues: die Eigenwerte ändern sich, aber PC1 bleibt
  direction: die Eigenwerte bleiben, aber PC1 ändert sich
  both: die Eigenwerte ändern sich, und PC1 ändert sich
hint: >-
  Stellen Sie sich die Punktwolke vorher und nachher vor. Wird sie gestreckt oder gestaucht, und zeigt ihre
  längste Achse in eine andere Richtung?
change:
  shift: Nun wird zu jeder Beobachtung der Vektor ${by}$ addiert.
  scale_all: Nun wird jeder Wert beider Merkmale mit ${by}$ multipliziert.
  scale_one: >-
    Nun wird jeder Wert von ${feature}$ mit ${by}$ multipliziert; das andere Merkmal bleibt unverändert.
  rotate: >-
    Nun wird die Punktwolke gedreht: Jede Beobachtung $({sym_feature}_1, {sym_feature}_2)$ wird durch $({first},\
    {second})$ ersetzt.
  swap: Nun werden die beiden Merkmale vertauscht.
  copy: Nun kommt ein drittes Merkmal ${third}$ hinzu, das eine exakte Kopie von ${feature}$ ist.
  repeat: >-
    Es liegen ${sym_rows} = {samples}$ Beobachtungen vor, und der Divisor ist ${divisor}$. Nun wird jede Beobachtung
    ${by}$-mal aufgeführt. Der Divisor bleibt ${divisor}$, wobei ${sym_rows}$ die neue Anzahl der Beobachtungen
    ist.
  divisor: >-
    Es liegen ${sym_rows} = {samples}$ Beobachtungen vor, und der Divisor war ${divisor}$. Nun wird stattdessen
    der Divisor ${other_divisor}$ verwendet.
reason:
  shift: >-
    Der Mittelwert verschiebt sich mit den Beobachtungen, die zentrierten Daten bleiben also gleich.
  scale_all: >-
    Jede Abweichung vom Mittelwert wird mit ${by}$ multipliziert, jedes Produkt zweier Abweichungen also mit
    ${square}$.
  scale_one: >-
    Die Abweichungen von ${feature}$ vom Mittelwert werden mit ${by}$ multipliziert. Dadurch wird die Varianz
    dieses Merkmals mit ${square}$ und die Kovarianz mit ${by}$ multipliziert; die andere Varianz bleibt gleich.
  rotate: Eine Drehung bewegt die Punktwolke als Ganzes und erhält alle Abstände in ihr.
  swap: >-
    Das Vertauschen der Merkmale spiegelt die Punktwolke an der Winkelhalbierenden und erhält alle Abstände
    in ihr.
  copy: >-
    Die Kopie hat die Varianz und die Kovarianzen von ${feature}$, dieses Merkmal zählt nun also doppelt.
  repeat: >-
    Der Mittelwert bleibt, und jede Produktsumme wird mit ${by}$ multipliziert. Der Divisor ändert sich von
    ${old}$ auf ${new}$.
  divisor: Die Produktsummen bleiben, werden aber durch ${new}$ statt durch ${old}$ geteilt.
solution:
  effect:
    same: Die Kovarianzmatrix bleibt daher dieselbe, ebenso ihre Eigenwerte und die Komponenten.
    multiple: >-
      Die ganze Kovarianzmatrix wird daher mit ${factor}$ multipliziert. Das gilt dann auch für die Eigenwerte;
      die Eigenvektoren und ihre Reihenfolge bleiben.
    rigid: >-
      Die Streuung längs der eigenen Achsen der Punktwolke bleibt gleich, also auch die Eigenwerte. Die Komponenten
      bewegen sich mit der Wolke.
    total: Die Gesamtvarianz, also die Summe der Eigenwerte, ändert sich von ${before}$ auf ${after}$.
    same_total: Die Gesamtvarianz, also die Summe der Eigenwerte, bleibt ${before}$.
    stretched: >-
      Das Skalieren einer Achse ändert das Verhältnis der beiden Merkmale und damit die Richtung von PC1.
    copied: Es gibt einen dritten Eigenwert, und PC1 erhält einen dritten Eintrag.
    keeps_pc1: Hier liegt PC1 auf derselben Geraden wie zuvor.
  covariance:
    multiple: Jeder Eintrag wird mit demselben Faktor multipliziert.
    same: Kein Eintrag ändert sich.
    scale_one: Es ändern sich nur die Einträge, an denen das skalierte Merkmal beteiligt ist.
    rotate: >-
      Jedes neue Merkmal ist eine gewichtete Summe der alten. Für einen Eintrag multiplizieren Sie jeden alten
      Eintrag mit je einem Gewicht der beiden neuen Merkmale und addieren.
    swap: Die beiden Varianzen tauschen die Plätze, und die Kovarianz bleibt.
    copy: Die dritte Zeile und die dritte Spalte wiederholen die des kopierten Merkmals.
  eigenvalues:
    same: Die Kovarianzmatrix ist dieselbe, also sind es auch ihre Eigenwerte.
    multiple: >-
      Multipliziert man eine Matrix mit einer Zahl, so wird jeder Eigenwert mit dieser Zahl multipliziert.
    rigid: Die Punktwolke behält Form und Größe, also bleiben die Eigenwerte die alten.
    scale_one: >-
      Die Eigenwerte werden nicht einzeln skaliert. Ihre Summe ist die neue Spur ${total}$. Ihr Produkt ist
      die Determinante, die mit dem Quadrat des Faktors multipliziert wird: ${product}$.
    copy: >-
      Die Differenz aus dem Merkmal und seiner Kopie ist stets null, also ist ein Eigenwert $0$. Die Summe
      der beiden anderen ist die neue Spur ${total}$. Zählt ein Merkmal doppelt, so verdoppelt sich seine Varianz
      wie beim Skalieren mit der Wurzel aus 2, und damit auch das Produkt der beiden Eigenwerte: ${product}$.
    roots: 'Sie ergeben sich aus ${polynomial}$:'
  pc:
    multiple: >-
      Ein positives Vielfaches einer Matrix hat dieselben Eigenvektoren in derselben Reihenfolge, also zeigt
      diese Komponente weiterhin in Richtung ${old}$.
    rigid: >-
      Die Komponente bewegt sich wie jede Beobachtung: Aus ihrer alten Richtung ${old}$ wird ${moved}$.
    copy: >-
      Ein Merkmal und seine Kopie haben gleiche Zeilen in der Matrix und daher gleiche Gewichte; die Komponente
      zeigt also in Richtung ${unknowns}$. Zeile {number} der Matrix mal dieser Vektor muss das Produkt aus
      Eigenwert und Eintrag {number} ergeben: ${says}$. Eine Lösung ist ${found}$.
    simplified: Das ist ein Vielfaches von ${simplified}$.
    unit: Division durch die Länge ergibt den Einheitsvektor.
