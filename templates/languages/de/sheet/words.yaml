precision: >-
  Geben Sie jedes Ergebnis exakt (Brüche und Wurzeln sind erlaubt) oder auf mindestens {decimals} Nachkommastellen
  an.
choices: >-
  Antworten Sie bei Auswahlfragen mit einem der angebotenen Wörter. Der Name in Klammern hinter einer Teilaufgabe
  bezeichnet ihre Zeile in `answer.yaml`.
total:
  one: Gesamt:&nbsp;{count}&nbsp;Punkt.
  other: Gesamt:&nbsp;{count}&nbsp;Punkte.
problem: Aufgabe {number}
answer_with: Antworten Sie mit {words}.
exam:
  working: >-
    Notieren Sie Ihren Rechenweg unter der jeweiligen Teilaufgabe, und tragen Sie das Endergebnis in das Kästchen
    ein.
  boxes: Tragen Sie jedes Endergebnis in das zugehörige Kästchen ein.
  choices: Kreuzen Sie bei Auswahlfragen eine der Antwortmöglichkeiten an.
  name: Schreiben Sie Ihren Namen auf jede Seite.
  problem: Aufgabe
  marks: Punkte
  awarded: Erreicht
  total: Summe
centered: Die Daten sind bereits zentriert.
undivided: Verwenden Sie für Varianzen und Kovarianzen den Divisor 1, teilen Sie die Summen also nicht.
divisor: Verwenden Sie für Varianzen und Kovarianzen den Divisor ${divisor}$.
standardize: >-
  Standardisieren Sie die Merkmale: Sofern nicht anders angegeben, beruht die PCA auf der Korrelationsmatrix
  ${sym_correlation}$.
arrange: >-
  Ordnen Sie diese Werte in einer Datenmatrix ${sym_data}$ an, mit den Beobachtungen als Zeilen und den Spalten
  in dieser Reihenfolge: {columns}.
table:
  one: >-
    Die Tabelle zeigt die Datenmatrix ${sym_data}$ mit ${sym_rows} = {rows}$ Beobachtungen (Zeilen) und ${sym_features}
    = {count}$ Merkmal (Spalte).
  other: >-
    Die Tabelle zeigt die Datenmatrix ${sym_data}$ mit ${sym_rows} = {rows}$ Beobachtungen (Zeilen) und ${sym_features}
    = {count}$ Merkmalen (Spalten).
plotted: Das Diagramm zeigt {rows} Beobachtungen zweier Merkmale.
plotted_twice: >-
  Das erste Diagramm zeigt {rows} Beobachtungen zweier Merkmale. Lassen Sie den Ausreißer außer Acht, sofern
  eine Teilaufgabe ihn nicht erwähnt.
by_eye: >-
  Beide Achsen haben denselben Maßstab, und die Merkmale sind nicht standardisiert. Urteilen Sie nach Augenmaß.
sample: Beobachtung
left_out: Die letzten {count} Merkmale sind in der Tabelle weggelassen.
named_covariance: 'Die Merkmale {names} haben die folgende Kovarianzmatrix:'
covariance: 'Ein Datensatz mit ${sym_features} = {count}$ Merkmalen hat die folgende Kovarianzmatrix:'
eigenvalues:
  unscaled: 'Die Kovarianzmatrix ${sym_covariance}$ eines Datensatzes hat die folgenden {count} Eigenwerte:'
  standardized: >-
    Die Korrelationsmatrix ${sym_correlation}$ eines Datensatzes hat die folgenden {count} Eigenwerte:
named_correlation: 'Die Merkmale {names} haben die folgende Korrelationsmatrix:'
correlation: 'Ein Datensatz mit ${sym_features} = {count}$ Merkmalen hat die folgende Korrelationsmatrix:'
singular_values:
  unscaled: >-
    Eine zentrierte Datenmatrix ${sym_centered}$ mit {count} Merkmalen hat die folgenden Singulärwerte:
  standardized: >-
    Eine standardisierte Datenmatrix ${sym_standardized}$ mit {count} Merkmalen hat die folgenden Singulärwerte:
samples: Es liegen ${sym_rows} = {rows}$ Beobachtungen vor.
components:
  unscaled:
    one: Die Tabelle zeigt die erste Hauptkomponente eines Datensatzes.
    other: Die Zeilen der Tabelle sind die ersten {count} Hauptkomponenten eines Datensatzes.
  standardized:
    one: Die Tabelle zeigt die erste Hauptkomponente eines standardisierten Datensatzes.
    other: >-
      Die Zeilen der Tabelle sind die ersten {count} Hauptkomponenten eines standardisierten Datensatzes.
eigenpairs:
  unscaled: >-
    Jede Zeile der Tabelle enthält einen Eigenwert einer Kovarianzmatrix ${sym_covariance}$ und dahinter einen
    zugehörigen Eigenvektor.
  standardized: >-
    Jede Zeile der Tabelle enthält einen Eigenwert einer Korrelationsmatrix ${sym_correlation}$ und dahinter
    einen zugehörigen Eigenvektor.
unit_rows:
  one: Der Vektor hat die Länge 1.
  other: Jeder Vektor hat die Länge 1.
unscaled_rows:
  one: Der Vektor ist nicht auf Länge 1 normiert.
  other: Die Vektoren haben nicht unbedingt die Länge 1.
printed:
  unscaled: Es wird eine PCA der Kovarianzmatrix durchgeführt.
  standardized: Es wird eine PCA der standardisierten Merkmale durchgeführt.
  table: Die Tabelle zeigt das Gewicht jedes Merkmals in den ersten Komponenten.
  program: 'Die Ausgabe von {program} lautet:'
eigenvalues_are: Die Eigenwerte sind {values}.
feature: Merkmal
component: Komponente
eigenvalue: Eigenwert
pc: PC{number}
mean: Der Mittelwert der Daten ist ${mean}$.
std: Die Merkmale haben die Standardabweichungen ${std}$.
known_eigenvalues: Die Eigenwerte sind ${first}$ und ${second}$.
known_pc1: Die erste Hauptkomponente (PC1) zeigt in Richtung ${direction}$.
after_the_change: >-
  Alle Teilaufgaben beziehen sich auf die PCA nach dieser Änderung; ihre Kovarianzmatrix heißt ${sym_covariance}$.
concepts: >-
  Eine Aussage oder Antwortmöglichkeit ist nur dann richtig, wenn sie für jeden Datensatz gilt, den sie beschreibt.
  Sofern nicht anders angegeben, gibt es mindestens zwei Merkmale, sind die Beobachtungen nicht alle gleich und beruht die PCA auf der Kovarianzmatrix. Die Komponenten haben die Länge 1, sind orthogonal und nach absteigenden
  Eigenwerten nummeriert. Scores werden vom Mittelwert aus gemessen.
point: Gegeben ist eine neue Beobachtung ${point}$.
candidate: Jemand behauptet, ${candidate}$ zeige in Richtung der ersten Hauptkomponente.
hints:
  eigenvalue: 'Hinweis: Ein Eigenwert von ${matrix}$ ist ${formula}$.'
  polynomial: 'Hinweis: Das charakteristische Polynom lautet ${formula}$.'
  raw_eigenvalue: 'Hinweis: Der größte Eigenwert der Kovarianzmatrix ${sym_covariance}$ ist ${formula}$.'
working: >-
  Jemand hat diese Aufgabe bearbeitet und jedes Ergebnis gerundet. Die Rechnung enthält genau einen Fehler, mit dem danach weitergerechnet wurde.
unit: Eine Hauptkomponente muss die Länge 1 haben.
step: Schritt
result: Ergebnis der Bearbeitung
