title: Âge et fréquence cardiaque, à partir d’un texte
problem:
  text: >-
    On prend le pouls au repos de quatre personnes âgées de 20, 30, 40 et 50 ans. Dans le même ordre, leurs fréquences
    cardiaques sont de 80, 75, 72 et 65 battements par minute.
  features: [âge (années), fréquence cardiaque (battements par minute)]
