title: Rekonstruktionsfehler
question:
  unscaled:
    divided:
      one: >-
        Bestimmen Sie den Fehler der Rekonstruktion allein aus PC1: die Summe der quadrierten Fehler aller
        Einträge, geteilt durch ${divisor}$.
      other: >-
        Bestimmen Sie den Fehler der Rekonstruktion aus den ersten {count} Komponenten: die Summe der quadrierten
        Fehler aller Einträge, geteilt durch ${divisor}$.
    undivided:
      one: >-
        Bestimmen Sie den Fehler der Rekonstruktion allein aus PC1: die Summe der quadrierten Fehler aller
        Einträge.
      other: >-
        Bestimmen Sie den Fehler der Rekonstruktion aus den ersten {count} Komponenten: die Summe der quadrierten
        Fehler aller Einträge.
    as_variance:
      one: >-
        Bestimmen Sie den Fehler der Rekonstruktion allein aus PC1: die Summe der quadrierten Fehler aller
        Einträge, geteilt wie bei einer Varianz.
      other: >-
        Bestimmen Sie den Fehler der Rekonstruktion aus den ersten {count} Komponenten: die Summe der quadrierten
        Fehler aller Einträge, geteilt wie bei einer Varianz.
  standardized:
    divided:
      one: >-
        Bestimmen Sie den Fehler der Rekonstruktion allein aus PC1: die Summe der quadrierten Fehler aller
        Einträge der standardisierten Daten, geteilt durch ${divisor}$.
      other: >-
        Bestimmen Sie den Fehler der Rekonstruktion aus den ersten {count} Komponenten: die Summe der quadrierten
        Fehler aller Einträge der standardisierten Daten, geteilt durch ${divisor}$.
    undivided:
      one: >-
        Bestimmen Sie den Fehler der Rekonstruktion allein aus PC1: die Summe der quadrierten Fehler aller
        Einträge der standardisierten Daten.
      other: >-
        Bestimmen Sie den Fehler der Rekonstruktion aus den ersten {count} Komponenten: die Summe der quadrierten
        Fehler aller Einträge der standardisierten Daten.
    as_variance:
      one: >-
        Bestimmen Sie den Fehler der Rekonstruktion allein aus PC1: die Summe der quadrierten Fehler aller
        Einträge der standardisierten Daten, geteilt wie bei einer Varianz.
      other: >-
        Bestimmen Sie den Fehler der Rekonstruktion aus den ersten {count} Komponenten: die Summe der quadrierten
        Fehler aller Einträge der standardisierten Daten, geteilt wie bei einer Varianz.
hint: Bei einer Rekonstruktion geht die Varianz der weggelassenen Komponenten verloren.
solution:
  method: >-
    Einer Rekonstruktion fehlt genau die Streuung längs der weggelassenen Komponenten. Der Fehler ist also
    die Summe ihrer Eigenwerte.
