threshold: Die Schwelle ist {threshold}, ein Anteil ist aber größer als 0 und höchstens 1 (100 %).
negative_given: Der Eigenwert {value} ist negativ, ein Eigenwert ist aber eine Varianz.
all_zero: Alle Eigenwerte sind null, es gibt also keine Varianz zu erklären.
one_sample: Die Daten bestehen aus einer einzigen Beobachtung, und ein Punkt hat keine Streuung.
nothing_varies: Nichts streut, es gibt also keine Varianz zu erklären.
negative_variance: Die Varianz von Merkmal {feature} ist {value}, eine Varianz kann aber nicht negativ sein.
constant: >-
  Merkmal {feature} ist konstant und lässt sich daher nicht standardisieren: Seine Standardabweichung ist null.
negative_eigenvalue: >-
  Die Kovarianzmatrix hat den negativen Eigenwert {value} und kann daher zu keinen Daten gehören: Eine Kovarianz
  ist für die zugehörigen Varianzen zu groß.
not_square:
  covariance: Die Kovarianzmatrix hat das Format {rows} × {columns}, muss aber quadratisch sein.
  correlation: Die Korrelationsmatrix hat das Format {rows} × {columns}, muss aber quadratisch sein.
not_symmetric:
  covariance: >-
    Die Kovarianzmatrix ist nicht symmetrisch: In Zeile {row}, Spalte {column} steht {value}, in Zeile {column},
    Spalte {row} aber {mirror}.
  correlation: >-
    Die Korrelationsmatrix ist nicht symmetrisch: In Zeile {row}, Spalte {column} steht {value}, in Zeile {column},
    Spalte {row} aber {mirror}.
diagonal_not_one: Die Korrelation von Merkmal {feature} mit sich selbst ist {value}, muss aber 1 sein.
correlation_over_one: Eine Korrelation ist {value}, Korrelationen liegen aber zwischen −1 und 1.
impossible_correlations: >-
  Die Korrelationsmatrix hat den negativen Eigenwert {value}, daher können keine Daten diese Korrelationen
  zugleich haben.
negative_singular_value: Der Singulärwert {value} ist negativ, ein Singulärwert ist aber eine Länge.
too_few_samples: >-
  {positive} Komponenten haben positive Varianz; dafür sind mehr als {samples} Beobachtungen nötig.
too_many_components: Es gibt {count} Komponenten, aber nur {features} Merkmale. Jede Zeile ist eine Komponente.
zero_component: Zeile {row} der Komponenten ist null und hat daher keine Richtung.
not_perpendicular: >-
  Die Zeilen {first} und {second} der Komponenten haben das Skalarprodukt {product}, Komponenten sind aber
  orthogonal. Jede Zeile ist eine Komponente.
std_not_positive: Eine Standardabweichung ist {value}, zum Standardisieren müssen aber alle größer als null
  sein.
zero_direction: Als Richtung ist der Nullvektor angegeben, der nirgendwohin zeigt.
