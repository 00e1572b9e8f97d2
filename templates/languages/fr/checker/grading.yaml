no_such_step: Aucune étape ne s’appelle {name}.
cannot_be_checked: "Vérification impossible : {reason}"
read_as: "Valeur lue : {value}."
not_checked: Vérification impossible tant que l’énoncé n’est pas corrigé.
not_marked: Non noté, car l’énoncé lui-même est incohérent.
by_hand: Cette question est corrigée à la main.
not_a_choice: "{text} ne fait pas partie des propositions. Choisissez parmi : {options}."
bad_labels: Les étiquettes ne sont pas les nombres de 1 à {last}, chacun utilisé une fois.
imprecise: >-
  Les arrondis peuvent expliquer ce résultat, mais il est trop imprécis pour être accepté. Donnez la valeur exacte,
  ou gardez {decimals} décimales ici et à toutes les étapes précédentes.
and: " et "
follows: Calcul correct à partir de ce que vous avez trouvé pour {steps}.
trivial: >-
  Le calcul est correct à partir de ce que vous avez trouvé pour {steps}, mais cette erreur ne laissait plus rien
  à calculer : la question ne rapporte pas de point.
follows_from:
  one: Calcul correct à partir de votre réponse à la question {parts}.
  other: Calcul correct à partir de vos réponses aux questions {parts}.
left_nothing:
  one: >-
    Le calcul est correct à partir de votre réponse à la question {parts}, mais cette erreur ne laissait plus
    rien à calculer : la question ne rapporte pas de point.
  other: >-
    Le calcul est correct à partir de vos réponses aux questions {parts}, mais elles ne laissaient plus rien à
    calculer : la question ne rapporte pas de point.
foreign: >-
  Le calcul est correct, mais il part d’une matrice qu’aucune erreur isolée ne permet d’obtenir avec ces données.
  Recalculez la matrice de covariance et reprenez à partir de là.
rival: "Autre cause possible de cette même valeur : {cause}."
earlier_slip: >-
  Une seule erreur à une étape précédente donnerait ce résultat. Vérifiez que vous avez bien recopié les données
  et que chaque colonne centrée est de somme nulle.
all_but:
  entry: Tout est juste, sauf l’élément {number}.
  cell: Tout est juste, sauf le coefficient en ligne {row}, colonne {column}.
  pair: Tout est juste, sauf le coefficient en ligne {row}, colonne {column} et son symétrique.
look_at:
  entry: Revoyez l’élément {number}.
  cell: Revoyez le coefficient en ligne {row}, colonne {column}.
  pair: Revoyez le coefficient en ligne {row}, colonne {column} et son symétrique.
needs:
  matrix: Cette étape demande une matrice {rows} × {columns}.
  list:
    one: Cette étape demande un seul nombre.
    other: Cette étape demande une liste de {count} nombres.
this_is:
  matrix: Ceci est une matrice {rows} × {columns}.
  list:
    one: Ceci est un seul nombre.
    other: Ceci est une liste de {count} nombres.
include_zeros: N’omettez ni les zéros ni les valeurs répétées.
