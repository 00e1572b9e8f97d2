title: PC1 ohne Standardisierung
question:
  any_length: >-
    Bestimmen Sie PC1 der Rohdaten ohne Standardisierung, also aus ${sym_covariance}$. Die Länge ist beliebig.
  unit: >-
    Bestimmen Sie PC1 der Rohdaten ohne Standardisierung, also aus ${sym_covariance}$. Normieren Sie sie auf
    Länge 1.
quiz:
  question: Bestimmen Sie PC1 der Rohdaten ohne Standardisierung, also aus ${sym_covariance}$.
  label: '{feature}:'
  type_only: >-
    Normieren Sie Ihren Vektor auf Länge 1, und geben Sie nur den Betrag seines Skalarprodukts mit $({vector})$
    ein.
hint: >-
  Cu ist kein Vielfaches dieses Vektors. Lösen Sie (C − λI)u = 0 noch einmal, und machen Sie die Probe mit
  Cu = λu.
reminder: >-
  Lösen Sie (C − λI)u = 0 für den größten Eigenwert der Kovarianzmatrix, und machen Sie die Probe mit Cu =
  λu.
solution:
  find_eigenvalue: >-
    Ohne Standardisierung ist PC1 ein Eigenvektor zum größten Eigenwert von ${sym_covariance}$ selbst. Bestimmen
    Sie zuerst diesen Eigenwert.
  hinted: >-
    Ohne Standardisierung ist PC1 ein Eigenvektor zum größten Eigenwert von ${sym_covariance}$ selbst. Der
    Hinweis liefert ${eigenvalue}$, und es gilt
  larger_root: Die größere Nullstelle ist ${eigenvalue}$, und es gilt
  either_row: >-
    Jede der beiden Zeilen liefert den Eigenvektor ${unknowns}$, aber die mit den größeren Zahlen ist weniger anfällig für Rundungsfehler.
  eigenvalue_is: >-
    Ohne Standardisierung ist PC1 ein Eigenvektor zum größten Eigenwert von ${sym_covariance}$ selbst, nämlich
    zu ${eigenvalue}$.
  holds: Diese Komponente erklärt ${share}$ der Varianz der Rohdaten.
  holds_about: Diese Komponente erklärt etwa ${share}$ der Varianz der Rohdaten.
  heaviest: Dem Betrag nach hat {feature} darin das größte Gewicht.
  equal_weights: Dem Betrag nach stimmen ihre Gewichte in den gezeigten Stellen überein.
  repeated: Der Eigenwert ist mehrfach, daher sind andere Richtungen ebenso richtig.
mistakes:
  wrong-component: >-
    Das ist ein Eigenvektor zu einem anderen Eigenwert. Die Komponenten sind nach absteigenden Eigenwerten
    nummeriert, und jede ist orthogonal zu den Zeilen ihrer eigenen Matrix C − λI.
