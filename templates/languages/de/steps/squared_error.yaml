title: Fehlerquadratsumme
question:
  unscaled:
    one: >-
      Die Daten werden allein aus PC1 rekonstruiert. Bestimmen Sie die Summe der quadrierten Fehler aller Einträge,
      ohne sie zu teilen.
    other: >-
      Die Daten werden aus den ersten {count} Komponenten rekonstruiert. Bestimmen Sie die Summe der quadrierten
      Fehler aller Einträge, ohne sie zu teilen.
  standardized:
    one: >-
      Die standardisierten Daten werden allein aus PC1 rekonstruiert. Bestimmen Sie die Summe der quadrierten
      Fehler aller Einträge, ohne sie zu teilen.
    other: >-
      Die standardisierten Daten werden aus den ersten {count} Komponenten rekonstruiert. Bestimmen Sie die
      Summe der quadrierten Fehler aller Einträge, ohne sie zu teilen.
hint: >-
  Addieren Sie die weggelassenen Eigenwerte, und multiplizieren Sie mit dem Divisor. Das ist die Summe der
  weggelassenen quadrierten Singulärwerte.
mistakes:
  wrong-divisor: >-
    Gefragt ist die ungeteilte Summe. Multiplizieren Sie die weggelassenen Eigenwerte mit dem Divisor, den
    die Aufgabe vorgibt.
solution:
  method: >-
    Einer Rekonstruktion fehlt die Streuung längs der weggelassenen Komponenten. Jeder Eigenwert ist eine Quadratsumme
    geteilt durch ${number}$. Addieren Sie also die weggelassenen, und multiplizieren Sie mit dieser Zahl.
  undivided: >-
    Einer Rekonstruktion fehlt die Streuung längs der weggelassenen Komponenten. Addieren Sie also deren quadrierte
    Singulärwerte; hier sind das die Eigenwerte.
