title: Ce qui change
question: >-
  Avant tout calcul, indiquez sur quoi agit cette modification. Un simple changement de signe de CP1 ne compte
  pas.
options:
  neither: les valeurs propres ne changent pas, et CP1 non plus
  eigenvalues: les valeurs propres changent, mais CP1 ne change pas
  direction: les valeurs propres ne changent pas, mais CP1 change
  both: les valeurs propres changent, et CP1 change aussi
hint: >-
  Imaginez le nuage avant et après. Est-il étiré ou contracté, et son grand axe a-t-il changé de direction ?
change:
  shift: On ajoute maintenant le vecteur ${by}$ à chaque individu.
  scale_all: On multiplie maintenant toutes les valeurs des deux variables par ${by}$.
  scale_one: >-
    On multiplie maintenant toutes les valeurs de ${feature}$ par ${by}$, sans modifier l’autre variable.
  rotate: >-
    On fait maintenant tourner le nuage : chaque individu $({sym_feature}_1; {sym_feature}_2)$ est remplacé par
    $({first};\ {second})$.
  swap: On échange maintenant les deux variables.
  copy: On ajoute maintenant une troisième variable ${third}$, copie exacte de ${feature}$.
  repeat: >-
    Il y a ${sym_rows} = {samples}$ individus, et le diviseur est ${divisor}$. On fait maintenant figurer chaque
    individu ${by}$ fois. Le diviseur reste ${divisor}$, où ${sym_rows}$ est le nouveau nombre d’individus.
  divisor: >-
    Il y a ${sym_rows} = {samples}$ individus, et le diviseur était ${divisor}$. On le remplace maintenant par
    ${other_divisor}$.
reason:
  shift: "La moyenne se déplace avec les individus : les données centrées sont donc inchangées."
  scale_all: >-
    Chaque écart à la moyenne est multiplié par ${by}$, donc chaque produit de deux écarts par ${square}$.
  scale_one: >-
    Les écarts de ${feature}$ à sa moyenne sont multipliés par ${by}$. Sa variance est donc multipliée par ${square}$
    et la covariance par ${by}$, tandis que l’autre variance est inchangée.
  rotate: Une rotation fait tourner tout le nuage et y conserve toutes les distances.
  swap: >-
    Échanger les variables revient à prendre le symétrique du nuage par rapport à la première bissectrice, ce
    qui conserve toutes les distances.
  copy: >-
    La copie a la variance et les covariances de ${feature}$ : cette variable compte donc désormais deux fois.
  repeat: >-
    La moyenne est inchangée, et chaque somme de produits est multipliée par ${by}$. Le diviseur passe de ${old}$
    à ${new}$.
  divisor: Les sommes de produits sont inchangées, mais on les divise par ${new}$ au lieu de ${old}$.
solution:
  effect:
    same: La matrice de covariance reste donc la même, ainsi que ses valeurs propres et les composantes.
    multiple: >-
      Toute la matrice de covariance est donc multipliée par ${factor}$. Les valeurs propres le sont aussi, tandis
      que les vecteurs propres et leur ordre sont conservés.
    rigid: >-
      La dispersion le long des axes du nuage est inchangée, donc les valeurs propres aussi. Les composantes suivent
      le mouvement du nuage.
    total: La variance totale, qui est la somme des valeurs propres, passe de ${before}$ à ${after}$.
    same_total: La variance totale, qui est la somme des valeurs propres, reste égale à ${before}$.
    stretched: >-
      Changer l’échelle d’un seul axe modifie l’équilibre entre les deux variables, et donc la direction de CP1.
    copied: Il y a une troisième valeur propre, et CP1 gagne une troisième coordonnée.
    keeps_pc1: Ici, CP1 reste portée par la même droite.
  covariance:
    multiple: Tous les coefficients sont multipliés par le même facteur.
    same: Aucun coefficient ne change.
    scale_one: Seuls changent les coefficients où intervient la variable modifiée.
    rotate: >-
      Chaque nouvelle variable est une combinaison linéaire des anciennes. Pour obtenir un coefficient, on multiplie
      chaque ancien coefficient par un poids pris dans chacune des deux nouvelles variables, puis on additionne.
    swap: Les deux variances sont échangées, et la covariance ne change pas.
    copy: La troisième ligne et la troisième colonne reproduisent celles de la variable copiée.
  eigenvalues:
    same: "La matrice de covariance est la même : ses valeurs propres sont donc inchangées."
    multiple: Multiplier une matrice par un nombre multiplie chaque valeur propre par ce nombre.
    rigid: "Le nuage garde sa forme et sa taille : les valeurs propres sont donc inchangées."
    scale_one: >-
      Les valeurs propres ne se transforment pas séparément. Leur somme est la nouvelle trace, ${total}$. Leur
      produit est le déterminant, qui est multiplié par le carré du facteur : ${product}$.
    copy: >-
      La différence entre la variable et sa copie est toujours nulle, donc l’une des valeurs propres est $0$.
      Les deux autres ont pour somme la nouvelle trace, ${total}$. Compter une variable deux fois double sa variance,
      comme si on la multipliait par la racine carrée de 2, et double donc leur produit : ${product}$.
    roots: "Ce sont les racines de ${polynomial}$ :"
  pc:
    multiple: >-
      Multiplier une matrice par un nombre strictement positif conserve ses vecteurs propres et leur ordre : cette
      composante est donc toujours dirigée par ${old}$.
    rigid: >-
      La composante subit la même transformation que les individus : son ancien vecteur directeur ${old}$ devient
      ${moved}$.
    copy: >-
      Une variable et sa copie ont des lignes identiques dans la matrice. Elles ont donc le même coefficient,
      et la composante est dirigée par ${unknowns}$. Le produit de la ligne {number} de la matrice par ce vecteur
      doit être égal à celui de la valeur propre par la coordonnée {number} : ${says}$. Une solution est ${found}$.
    simplified: Ce vecteur est colinéaire à ${simplified}$.
    unit: En divisant ce vecteur par sa norme, on obtient le vecteur unitaire.
