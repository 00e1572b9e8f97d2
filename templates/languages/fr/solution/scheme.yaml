rules: >-
  **Consignes de correction.** Le signe d’une composante est libre, de même que sa norme si la norme 1 n’est pas demandée ; les
  scores correspondants peuvent changer de signe tous ensemble. Les valeurs sont abrégées ici : le corrigé donne
  plus de décimales. Pour une valeur propre multiple (\*), tout choix de directions orthogonales dans le sous-espace
  propre convient, et les scores en découlent. Accordez tous les points à une question correctement traitée à
  partir d’une erreur antérieure de l’étudiant, sauf si cette erreur l’a rendue triviale. `marking.html` fait
  ce calcul pour n’importe quelle erreur.
unit_vectors: Sous chaque direction figure son vecteur unitaire.
mistakes_in_version: "Sujet {version} : conséquences des erreurs courantes"
mistakes_in_all: Conséquences des erreurs courantes
reading_mistakes: >-
  La question indiquée en tête de ligne est fausse. Les valeurs suivantes en découlent et rapportent leurs points,
  sauf là où figure †. Une case vide garde la bonne valeur.
problem_column: Exercice {number}
short: >-
  Le signe « {mark} » sépare les lignes d’une matrice. Les lignes du tableau suivent l’ordre d’impression des
  feuilles.
heading:
  one: Exercice {number} ({count} point)
  other: Exercice {number} ({count} points)
own_part:
  one: "**({letter})** À noter à la main, {count} point."
  other: "**({letter})** À noter à la main, {count} points."
version_column: Sujet
student_column: Étudiant
marks_row: Points
right_row: Juste
right_in_version: Juste (sujet {version})
mistake_row: ({letter}) {mistake}
