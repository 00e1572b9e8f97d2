athletes:
  text: Un club évalue {count} athlètes sur la piste, en salle et au repos.
  features:
    1: sprint
    2: saut
    3: force
    4: lancer
    5: endurance
    6: pouls
cars:
  text: Un magazine compare {count} modèles de voiture.
  features:
    1: puissance
    2: vitesse
    3: masse
    4: sobriété
    5: confort
    6: sécurité
countries:
  text: Un rapport compare les conditions de vie dans {count} pays.
  features:
    1: revenu
    2: pauvreté
    3: scolarité
    4: alphabétisation
    5: longévité
    6: morbidité
flats:
  text: Une agence décrit {count} appartements.
  features:
    1: surface
    2: pièces
    3: bruit
    4: verdure
    5: âge
    6: isolation
pupils:
  text: Un lycée relève les notes et les habitudes de {count} élèves.
  features:
    1: algèbre
    2: géométrie
    3: lecture
    4: rédaction
    5: devoirs
    6: absences
lakes:
  text: Une écologue étudie {count} lacs.
  features:
    1: algues
    2: limpidité
    3: nitrates
    4: phosphates
    5: température
    6: profondeur
