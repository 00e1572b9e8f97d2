rounding: >-
  Dezimalzahlen sind nur für die Darstellung gerundet: Jeder Schritt wird mit ungerundeten Werten berechnet.
explained_once: >-
  Ein Verfahren wird dort erklärt, wo es zum ersten Mal vorkommt. Danach steht nur noch die Rechnung.
heading: Aufgabe {number}
titled_heading: 'Aufgabe {number}: {title}'
