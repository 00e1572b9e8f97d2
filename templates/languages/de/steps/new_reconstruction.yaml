title: Rekonstruktion des neuen Punkts
question:
  one: Rekonstruieren Sie die neue Beobachtung allein aus PC1, in den ursprünglichen Einheiten.
  other: >-
    Rekonstruieren Sie die neue Beobachtung aus den ersten {count} Komponenten, in den ursprünglichen Einheiten.
quiz:
  label: '{feature}:'
  type_only: Geben Sie nur den Wert für {feature} ein.
hint: >-
  Multiplizieren Sie jeden beibehaltenen Score mit seiner normierten Komponente, und addieren Sie. Machen Sie
  eine etwaige Standardisierung rückgängig, und addieren Sie den Mittelwert.
mistakes:
  not-centered: Der Mittelwert fehlt. Zentrieren Sie vor dem Projizieren, und addieren Sie ihn danach wieder.
  not-standardized: >-
    Eine Standardisierung fehlt oder wird nicht rückgängig gemacht. Multiplizieren Sie nach dem Projizieren jedes
    Merkmal mit seiner Standardabweichung, und addieren Sie den Mittelwert.
solution:
  method:
    one: Multiplizieren Sie die normierte PC1 mit ihrem Score.
    other: Multiplizieren Sie jede beibehaltene normierte Komponente mit ihrem Score, und addieren Sie.
  restore:
    unscaled: 'Das ist vom Mittelwert aus gemessen, also addieren Sie ihn wieder:'
    standardized: >-
      Das ist in Standardabweichungen vom Mittelwert aus gemessen. Multiplizieren Sie also mit diesen, und
      addieren Sie den Mittelwert wieder:
