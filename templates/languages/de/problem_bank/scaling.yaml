title: Millimeter gegen Kilogramm, roh und standardisiert
problem:
  text: Eine Pflegekraft erfasst Größe und Gewicht von vier Erwachsenen.
  features:
  - Größe (mm)
  - Gewicht (kg)
