too_many_numbers: La saisie contient plus de {limit} nombres.
too_long: La saisie dépasse {limit} caractères et n’est pas un simple tableau de nombres.
too_deep: La saisie a plus de {limit} niveaux d’imbrication.
too_many_digits: Le nombre {text} a plus de {limit} chiffres.
out_of_range: "Un nombre est hors limites : la limite est 10^{limit}, et ±{limit} pour les exposants."
two_comma_readings: >-
  Selon le sens des virgules, on peut lire {first} ou {second}. Utilisez la virgule pour les décimales, le point-virgule
  entre les éléments, et aucun séparateur de milliers.
two_readings: On peut lire {first} ou {second}. Saisissez la forme voulue.
open_signs: Choisissez un seul signe pour chaque élément.
whole_summary: La saisie contient plusieurs lignes d’un récapitulatif. Ne gardez que la ligne demandée.
sides_differ: Les deux membres de '=' diffèrent. Donnez une seule valeur.
ends_early: "La saisie s’arrête trop tôt : il manque un nombre, ou une parenthèse ou un crochet fermant."
unexpected: "{text} n’est pas attendu après {before}."
unexpected_start: "{text} n’est pas attendu au début."
unexpected_line_break: Un saut de ligne n’est pas attendu après {before}.
stray_character: "{text} n’a pas de sens ici."
not_a_number: "{text} n’est pas un nombre."
no_number: La saisie ne contient aucun nombre.
letter: Il y a une lettre là où il faut un nombre.
list: Il y a une liste là où il faut un seul nombre.
variable_zero: Numérotez les variables à partir de 1.
wrong_arguments: "{function} ne peut pas s’appliquer à {count} nombres."
too_many_levels: Il y a plus de niveaux de crochets que dans une matrice.
uneven_brackets: La ligne {row} n’est pas délimitée de la même façon que la ligne 1.
uneven_rows:
  one: La ligne {row} a {count} élément, mais la ligne 1 en a {first}.
  other: La ligne {row} a {count} éléments, mais la ligne 1 en a {first}.
division_by_zero: Il y a une division par zéro.
negative_root: Il y a une racine d’un nombre négatif.
degree: L’exposant de l’inconnue doit être un entier de 0 à {limit}.
