title: Hauptkomponente {number}
question:
  given:
    unit: Geben Sie PC{number} an, auf Länge 1 normiert.
    any_length: Geben Sie einen Vektor in Richtung von PC{number} an. Die Länge ist beliebig.
  first:
    any_length: Bestimmen Sie eine erste Hauptkomponente ${sym_component}_1$ (PC1). Die Länge ist beliebig.
    unit: >-
      Bestimmen Sie eine erste Hauptkomponente ${sym_component}_1$ (PC1). Normieren Sie sie auf Länge 1.
  second:
    any_length: Bestimmen Sie eine zweite Hauptkomponente ${sym_component}_{2}$ (PC2), orthogonal zu Ihrer PC1. Die Länge ist beliebig.
    unit: >-
      Bestimmen Sie eine zweite Hauptkomponente ${sym_component}_{2}$ (PC2), orthogonal zu Ihrer PC1. Normieren Sie sie auf Länge 1.
  later:
    any_length: >-
      Bestimmen Sie eine {number}. Hauptkomponente ${sym_component}_{{number}}$ (PC{number}), orthogonal zu Ihren vorigen Komponenten. Die
      Länge ist beliebig.
    unit: >-
      Bestimmen Sie eine {number}. Hauptkomponente ${sym_component}_{{number}}$ (PC{number}), orthogonal zu Ihren vorigen Komponenten. Normieren
      Sie sie auf Länge 1.
quiz:
  question:
    given: Geben Sie einen Vektor in Richtung von PC{number} an.
    first: Bestimmen Sie eine erste Hauptkomponente ${sym_component}_1$ (PC1).
    second: Bestimmen Sie eine zweite Hauptkomponente ${sym_component}_{2}$ (PC2), orthogonal zu Ihrer PC1.
    later: >-
      Bestimmen Sie eine {number}. Hauptkomponente ${sym_component}_{{number}}$ (PC{number}), orthogonal zu Ihren vorigen Komponenten.
  label: '{feature}:'
  type_only: >-
    Normieren Sie Ihren Vektor auf Länge 1, und geben Sie nur den Betrag seines Skalarprodukts mit $({vector})$
    ein.
  as_correction: '{title}: der Betrag des Skalarprodukts der auf Länge 1 normierten Komponente mit $({vector})$.'
hint: >-
  Cu ist kein Vielfaches dieses Vektors. Lösen Sie (C − λI)u = 0 noch einmal, und machen Sie die Probe mit
  Cu = λu. Sind die Eigenvektoren gegeben, nehmen Sie den zum passenden Eigenwert.
reminder: >-
  Lösen Sie (C − λI)u = 0 für den Eigenwert dieser Komponente, und machen Sie die Probe mit Cu = λu. Sind die
  Eigenvektoren gegeben, nehmen Sie den zu diesem Eigenwert.
solution:
  in_its_row: Laut Tabelle hat PC{number} die Richtung ${vector}$.
  picked: >-
    Die Komponenten werden nach absteigenden Eigenwerten nummeriert, unabhängig von der Reihenfolge in der
    Tabelle. PC{number} gehört also zu ${eigenvalue}$ in Zeile {row} und hat die Richtung ${vector}$.
  first_axis: >-
    Hier ist ${matrix}$ das ${factor}$-Fache der Einheitsmatrix und streckt jeden Vektor mit demselben Faktor:
    Jeder Vektor außer dem Nullvektor ist ein Eigenvektor und damit eine richtige Antwort. Wir wählen die erste
    Achse.
  next_axis:
    one: Jede Richtung orthogonal zur vorigen eignet sich. Wir wählen die nächste Achse.
    other: Jede Richtung orthogonal zu den vorigen eignet sich. Wir wählen die nächste Achse.
  scales_axes: Eine Diagonalmatrix streckt jede Achse nur, die Achsen sind also ihre Eigenvektoren.
  diagonal: >-
    Der Eigenwert ${eigenvalue}$ ist die Varianz von {feature}, also ist PC{index} die Achse dieses Merkmals.
  rank_one: >-
    Jede Zeile von ${matrix}$ ist ein Vielfaches von ${name} = {vector}$, also ist das die Richtung von PC1.
  two_correlated: >-
    Bei zwei standardisierten Merkmalen liegen die Komponenten in den Richtungen $(1, 1)$ und $(1, -1)$, und
    das Vorzeichen der Korrelation entscheidet, welche PC1 ist.
  sign_of_correlation: Hier ist ${correlation}$, also wählen wir ${name} = {vector}$ mit der Länge ${length}$.
  are_perpendicular: Eigenvektoren einer symmetrischen Matrix zu verschiedenen Eigenwerten sind orthogonal.
  perpendicular: >-
    In der Ebene vertauscht man die Einträge von PC1 und ändert ein Vorzeichen: Das ergibt ${turned}$.
  perpendicular_same_length: >-
    In der Ebene vertauscht man die Einträge von PC1 und ändert ein Vorzeichen: Das ergibt ${turned}$, mit
    derselben Länge wie zuvor.
  perpendicular_simplified: >-
    In der Ebene vertauscht man die Einträge von PC1 und ändert ein Vorzeichen: Das ergibt ${turned}$, ein
    Vielfaches von ${name} = {vector}$.
  numerical: >-
    PC{index} ist ein numerisch bestimmter Einheitsvektor, der ${equation}$ für ${eigenvalue}$ löst.
  weights: Seine Einträge sind die Gewichte der Merkmale.
  repeated: Dieser Eigenwert ist mehrfach, daher sind andere Richtungen ebenso richtig.
  largest_weights: 'Die {number} größten sind:'
  feature_column: Merkmal
  weight_column: Gewicht
  same_eigenvalue: >-
    ${eigenvalue}$ ist wieder derselbe Eigenwert. PC{index} stammt also aus derselben Lösungsmenge, muss aber
    orthogonal zu den vorigen Komponenten sein.
  already_perpendicular: Die Lösung ${solution}$ ist das schon, also wählen wir ${name} = {vector}$.
  gram_schmidt: 'Das Gram-Schmidt-Verfahren zieht von ${solution}$ den Anteil längs jeder vorigen Richtung
    ab:'
  take_multiple: Jedes Vielfache eignet sich, also wählen wir ${name} = {vector}$.
  first_eigenvector: >-
    PC{index} ist ein Eigenvektor zum größten Eigenwert ${eigenvalue}$: eine nichttriviale Lösung ${unknowns}$
    von ${equation}$.
  later_eigenvector: >-
    PC{index} ist ein Eigenvektor zum Eigenwert ${eigenvalue}$: eine nichttriviale Lösung ${unknowns}$ von
    ${equation}$.
  one_row_is_enough: Die beiden Zeilen sind Vielfache voneinander, also genügt eine.
  simpler_solution: Eine Lösung ist ${solution}$, ein einfacheres Vielfaches davon ist ${name} = {vector}$.
  row_reduce: >-
    Wenden Sie das Gauß-Verfahren an. Bringen Sie zuerst jede Zeile auf möglichst einfache Zahlen. Räumen Sie
    dann Spalte für Spalte aus, indem Sie Vielfache einer Zeile von den anderen abziehen, und vereinfachen
    Sie die Zeilen erneut.
  one_free_unknown: >-
    Die verbleibenden Zeilen liefern {equations}. Eine Unbekannte ist frei. Wählt man sie so, dass keine Brüche
    auftreten, erhält man ${name} = {vector}$.
  several_free_unknowns: >-
    Es bleibt {equations}, also sind {number} Unbekannte frei. Setzt man reihum alle bis auf eine gleich null,
    erhält man {solutions}. Jede Linearkombination davon außer dem Nullvektor ist ein Eigenvektor und ebenso
    richtig. Wir wählen ${name} = {sym_basis}_1$.
  already_unit: Der Vektor hat schon die Länge 1.
  either_sign: Der entgegengesetzte Einheitsvektor ist ebenso richtig.
  any_multiple: Jedes von null verschiedene Vielfache dieses Vektors ist ebenso richtig.
mistakes:
  wrong-component: >-
    Das ist ein Eigenvektor zu einem anderen Eigenwert. Die Komponenten sind nach absteigenden Eigenwerten
    nummeriert, und jede ist orthogonal zu den Zeilen ihrer eigenen Matrix C − λI.
