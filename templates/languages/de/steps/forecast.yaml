title: Was zu erwarten ist
question:
  data: >-
    Bevor Sie rechnen: Welchen Gesamttrend zeigt eine Skizze der Punkte, wenn Sie {feature_2} gegen {feature_1}
    auftragen?
  matrix: >-
    Bevor Sie rechnen: Welcher Gesamttrend ergibt sich, wenn man {feature_2} gegen {feature_1} aufträgt?
  spectrum: 'Bevor Sie rechnen: Erklärt PC1 allein mehr als die Hälfte der Gesamtvarianz?'
options:
  rising: steigend
  falling: fallend
  flat: flach
  'yes': ja
  'no': nein
hint: >-
  Sehen Sie sich die Angaben noch einmal an, und vergleichen Sie Ihre Vorhersage mit Ihrer Rechnung.
solution:
  over_half_rule: >-
    PC1 erklärt genau dann mehr als die Hälfte der Varianz, wenn ihr Eigenwert größer ist als alle anderen
    zusammen.
  over_half: Das ist hier der Fall, denn ${largest}$ ist größer als ${others}$.
  not_over_half: Das ist hier nicht der Fall, denn ${largest}$ ist nicht größer als ${others}$.
  from_covariance: >-
    Die Kovarianz von {first} und {second} ist ${covariance}$, und ihr Vorzeichen gibt den Trend an.
  sketch: >-
    Tragen Sie in einer Skizze {second} gegen {first} auf. Von links nach rechts lauten die Punkte {points}.
  plot: Tragen Sie {second} gegen {first} auf.
  flat: Insgesamt ist kein Trend zu erkennen.
  flat_expect_zero: >-
    Insgesamt ist kein Trend zu erkennen: Zu- und Abnahmen heben sich auf. Für diese beiden Merkmale ist also
    die Kovarianz null zu erwarten.
  constant: >-
    Es gibt keinen Trend, weil sich {feature} nie ändert. Für diese beiden Merkmale ist also die Kovarianz
    null zu erwarten.
  upward: Der Trend ist steigend.
  downward: Der Trend ist fallend.
  weakly_upward: Der Trend ist steigend, aber schwach.
  weakly_downward: Der Trend ist fallend, aber schwach.
  expect_positive: Zu erwarten ist also eine positive Kovarianz.
  expect_negative: Zu erwarten ist also eine negative Kovarianz.
  expect_positive_pair: Zwischen diesen beiden Merkmalen ist also eine positive Kovarianz zu erwarten.
  expect_negative_pair: Zwischen diesen beiden Merkmalen ist also eine negative Kovarianz zu erwarten.
  same_sign: PC1 folgt dem Trend, ihre beiden Einträge sollten also dasselbe Vorzeichen haben.
  opposite_signs: PC1 folgt dem Trend, ihre beiden Einträge sollten also entgegengesetzte Vorzeichen haben.
