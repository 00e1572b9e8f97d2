title: Vorbereitung des neuen Punkts
question:
  unscaled: Zentrieren Sie die neue Beobachtung.
  standardized: Standardisieren Sie die neue Beobachtung.
quiz:
  label: '{feature}:'
  type_only: Geben Sie nur den Wert für {feature} ein.
hint: >-
  Ziehen Sie den Mittelwert der Daten ab. Falls die Merkmale standardisiert wurden, teilen Sie außerdem jedes
  durch seine Standardabweichung.
mistakes:
  not-centered: Ziehen Sie vom neuen Punkt den Mittelwert der Daten ab.
  not-standardized: >-
    Die Merkmale wurden standardisiert. Teilen Sie daher jede Differenz durch die zugehörige Standardabweichung.
solution:
  center: >-
    Behandeln Sie die neue Beobachtung genau wie die Daten. Ziehen Sie den Mittelwert der ursprünglichen Daten
    ab:
  standardize: 'Teilen Sie dann jedes Merkmal durch seine Standardabweichung in diesen Daten:'
