title: Millimètres contre kilogrammes, avec et sans réduction
problem:
  text: Une infirmière relève la taille et le poids de quatre adultes.
  features: [taille (mm), poids (kg)]
