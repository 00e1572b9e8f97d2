title: Alter und Puls als Textaufgabe
problem:
  text: >-
    Bei vier Personen im Alter von 20, 30, 40 und 50 Jahren wird der Ruhepuls gemessen. In derselben Reihenfolge
    beträgt er 80, 75, 72 und 65 Schläge pro Minute.
  features:
  - Alter (Jahre)
  - Puls (Schläge pro Minute)
