revision:
  text: >-
    Une enseignante demande à {n} étudiants combien de temps ils ont révisé pour un test. Leurs réponses, en heures, sont {x}.
    Dans le même ordre, ils ont obtenu {y} points sur 40.
  x:
    name: révisions
    unit: heures
  y:
    name: note
    unit: points
iced-drinks:
  text: >-
    Sur {n} journées d’été, on a relevé à midi des températures de {x} °C. Ces jours-là, dans le même ordre, un café
    a vendu {y} boissons glacées.
  x:
    name: température
    unit: °C
  y:
    name: ventes
    unit: boissons
deliveries:
  text: >-
    Un coursier effectue {n} livraisons, sur des distances de {x} km. Dans le même ordre, elles durent {y} minutes
    de porte à porte.
  x:
    name: distance
    unit: km
  y:
    name: durée
    unit: minutes
seedlings:
  text: >-
    Un jardinier mesure {n} plants de basilic. Leurs hauteurs sont de {x} cm. Dans le même ordre, ils portent
    {y} feuilles.
  x:
    name: hauteur
    unit: cm
  y:
    name: feuillage
    unit: feuilles
wages:
  text: >-
    Un atelier emploie {n} menuisiers, qui ont {x} ans d’expérience. Dans le même ordre, ils gagnent {y} euros
    de l’heure.
  x:
    name: expérience
    unit: années
  y:
    name: salaire
    unit: euros par heure
heating:
  text: >-
    Sur {n} journées, on a relevé à l’extérieur d’une maison des températures moyennes de {x} °C. Ces jours-là, dans
    le même ordre, son chauffage a consommé {y} kWh.
  x:
    name: température
    unit: °C
  y:
    name: énergie
    unit: kWh
used-cars:
  text: >-
    Un garagiste propose {n} voitures d’occasion du même modèle, qui ont {x} ans. Dans le même ordre, leurs prix,
    en milliers d’euros, sont {y}.
  x:
    name: âge
    unit: années
  y:
    name: prix
    unit: milliers d’euros
exercise:
  text: >-
    Dans un club de sport, {n} adhérents s’entraînent {x} heures par semaine. Dans le même ordre, leur pouls au
    repos est de {y} battements par minute.
  x:
    name: entraînement
    unit: heures par semaine
  y:
    name: pouls
    unit: battements par minute
tickets:
  text: >-
    Pendant {n} soirées, un petit théâtre essaie chaque soir un prix de billet différent : {x} euros. Dans le
    même ordre, il vend {y} billets.
  x:
    name: prix
    unit: euros
  y:
    name: ventes
    unit: billets
typing:
  text: >-
    Dans un cours de dactylographie, {n} élèves ont suivi {x} leçons. Dans le même ordre, ils font {y} fautes
    lors d’un test.
  x:
    name: pratique
    unit: leçons
  y:
    name: erreurs
    unit: fautes
