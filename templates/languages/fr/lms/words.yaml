title: Test d’ACP {code}
problem: Exercice {number}
variant: "{problem}, variante {number}"
part: "{problem} ({letter})"
one_mark: "{marks} point"
marks: "{marks} points"
or: "Ou bien :"
not_numbers: Chaque case de cette question doit contenir un nombre.
component_hint: >-
  Prenez le vecteur propre associé à la bonne valeur propre. Si vous disposez de C, testez-le avec Cu = λu. Vérifiez
  ensuite qu’il est sous la forme demandée.
introduction: >-
  Résolvez chaque exercice à la main et saisissez vos résultats. Vous pourrez consulter vos réponses, les indications
  et les corrigés après la fermeture du test.
continues: >-
  *Cette question est la suite de l’exercice précédent. Utilisez les nombres qui vous y ont été donnés.*
notation:
  exact:
    point: |-
      *Saisissez chaque nombre sous forme exacte, comme* `16/3` *ou* `-2/sqrt(7)`*, ou avec au moins {decimals} décimales
      et un point décimal, comme* {example}*.*
    comma: |-
      *Saisissez chaque nombre sous forme exacte, comme* `16/3` *ou* `-2/sqrt(7)`*, ou avec au moins {decimals} décimales
      et une virgule, comme* {example}*.*
  decimal:
    point: |-
      *Saisissez chaque nombre en écriture décimale, avec un point décimal, comme* {example}*, sans fraction
      ni racine. Si vous arrondissez, gardez au moins {decimals} décimales, y compris dans vos calculs.*
    comma: |-
      *Saisissez chaque nombre en écriture décimale, avec une virgule, comme* {example}*, sans fraction
      ni racine. Si vous arrondissez, gardez au moins {decimals} décimales, y compris dans vos calculs.*
tie_in_a_plane: Si CP1 n’est pas unique, prenez-la selon l’axe de la variable {feature}.
tie: Lorsqu’une composante n’est pas unique, prenez celle qui se termine par le plus de zéros.
tie_in_later_parts: Conservez ce choix dans les questions suivantes.
share: Donnez une part sous la forme d’un nombre entre 0 et 1.
ratios: >-
  Divisez le vecteur par sa coordonnée la plus grande en valeur absolue (la première, en cas d’égalité), de sorte
  que cette coordonnée vaille 1.
reads: |-
  Il s’écrit alors [](box) avec
  {unknowns}
either_sign: Les deux signes sont acceptés.
sizes_and_signs:
  one: |-
    Le sens d’une composante est arbitraire. Saisissez donc chaque nombre sans son signe, et comparez ce signe à celui
    du nombre marqué ★. Pour un zéro, le choix est indifférent.
  other: |-
    Le sens d’une composante est arbitraire. Saisissez donc chaque nombre sans son signe, et comparez ce signe à celui
    du nombre marqué ★ dans sa colonne. Pour un zéro, le choix est indifférent.
reference: ★
same_sign: même signe
opposite_sign: signe contraire
coefficients: Donnez ses coefficients par puissances décroissantes.
symmetric: La matrice étant symétrique, seul le triangle supérieur est demandé.
correction: "Saisissez un seul nombre de ce résultat, selon l’étape dont il s’agit :"
as_asked: Sous la forme demandée dans le test
number_to_type: "**Le nombre à saisir est** {answer}."
