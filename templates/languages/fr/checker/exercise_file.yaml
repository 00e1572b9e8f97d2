control_character:
  cause: Il contient le caractère de contrôle {text}.
  remedy: Supprimez-le.
bad_quotes:
  cause: Dans {text}, les guillemets ne sont pas fermés ou contiennent une barre oblique inverse.
  remedy: Mettez le texte entre apostrophes droites.
bad_brackets:
  cause: Dans {text}, un crochet n’est pas fermé, ou il y manque une virgule.
  remedy: Fermez-le et séparez ses éléments par des virgules.
no_colon:
  cause: "'{name}' n’est pas suivi d’un deux-points."
  remedy: "Écrivez '{name}: …' sous 'problem:', ou supprimez la ligne."
bad_layout:
  cause: La disposition n’est pas comprise au niveau de {text}.
  remedy: >-
    Mettez chaque 'nom: valeur' sur sa propre ligne, indentée comme ses voisines par des espaces, sans tabulation.
indented_under_value:
  cause: Les lignes suivantes sont indentées sous celle-ci.
  remedy: >-
    Mettez chaque 'nom: valeur' sur sa propre ligne, indentée comme ses voisines par des espaces, sans tabulation.
second_document:
  cause: Le fichier continue ici, après une ligne '---'.
  remedy: Énumérez les exercices sous 'exercises:'.
too_deep:
  cause: Il y a plus de {limit} niveaux d’imbrication.
  remedy: Retirez les crochets en trop.
alias:
  cause: Une valeur commence par & ou *, comme si elle en désignait une autre.
  remedy: Écrivez la valeur en entier.
repeated:
  cause: "{key} figure deux fois, ici et à la ligne {line}."
  remedy: N’en gardez qu’une occurrence.
not_text:
  cause: "'{name}' doit être un seul texte."
  remedy: Mettez-le entre guillemets droits.
name_not_text:
  cause: Ce qui précède le deux-points n’est pas un nom.
  remedy: Mettez-le entre guillemets droits.
not_entries:
  file:
    cause: "Un fichier d’exercice doit contenir des entrées de la forme 'nom: valeur'."
    remedy: >-
      Mettez chaque 'nom: valeur' sur sa propre ligne, indentée comme ses voisines par des espaces, sans tabulation.
  exercise:
    cause: "Un exercice doit contenir des entrées de la forme 'nom: valeur'."
    remedy: >-
      Mettez chaque 'nom: valeur' sur sa propre ligne, indentée comme ses voisines par des espaces, sans tabulation.
  problem:
    cause: "L’énoncé doit contenir des entrées de la forme 'nom: valeur'."
    remedy: >-
      Mettez chaque 'nom: valeur' sur sa propre ligne, indentée comme ses voisines par des espaces, sans tabulation.
  working:
    cause: "Les calculs doivent contenir des entrées de la forme 'nom: valeur'."
    remedy: >-
      Mettez chaque 'nom: valeur' sur sa propre ligne, indentée comme ses voisines par des espaces, sans tabulation.
  block:
    cause: "'{name}' doit contenir des entrées de la forme 'nom: valeur'."
    remedy: >-
      Mettez chaque 'nom: valeur' sur sa propre ligne, indentée comme ses voisines par des espaces, sans tabulation.
stray:
  file: "{key} n’a pas sa place dans un fichier d’exercice."
  exercise: "{key} n’a pas sa place dans un exercice."
  problem: "{key} n’a pas sa place dans l’énoncé."
  working: "{key} n’a pas sa place dans les calculs."
  block: "{key} n’a pas sa place dans '{name}'."
empty:
  cause: Le fichier est vide.
  remedy: Un exercice comporte 'problem:' avec ses données, puis 'answer:' ou 'claims:'.
only_words:
  cause: Le fichier ne contient aucun exercice.
  remedy: Un exercice comporte 'problem:' avec ses données, puis 'answer:' ou 'claims:'.
no_problem:
  cause: L’exercice n’a pas d’énoncé.
  remedy: Un exercice comporte 'problem:' avec ses données, puis 'answer:' ou 'claims:'.
newer_format:
  cause: Le fichier est au format {found}, mais cette version de pcagen ne lit que jusqu’au format {format}.
  remedy: Mettez pcagen à jour pour le lire.
unknown_format:
  cause: Le fichier est au format {found}, mais cette version de pcagen ne lit que jusqu’au format {format}.
  remedy: "Écrivez 'format: {format}'."
plan:
  cause: C’est un plan, et non un fichier d’exercice ou de réponses attendues.
  remedy: Les réponses attendues d’une feuille sont dans son fichier teacher/key.yaml.
not_a_dict:
  cause: "'{name}' doit être un dict."
  remedy: Nommez chaque valeur, comme dans dict(data=X) ou dict(pc1=v).
outside_exercises:
  cause: "'{name}' se trouve en dehors des exercices."
  remedy: Indentez-le sous son exercice.
exercises_not_listed:
  cause: "'exercises' doit être une liste."
  remedy: "Commencez chaque exercice par un tiret : '- id: 1'."
repeated_id:
  cause: Deux exercices ont l’identifiant {id}.
  remedy: Donnez à chacun le sien.
loose_step:
  cause: "'{name}' n’est indenté sous aucune rubrique."
  remedy: Indentez-le sous 'answer:' ou 'claims:'.
loose_given:
  cause: "'{name}' n’est indenté sous aucune rubrique."
  remedy: Indentez-le sous 'problem:'.
damaged_record:
  cause: "'{name}' doit contenir des entrées de la forme 'nom: valeur'."
  remedy: Rétablissez-le à partir d’une sauvegarde.
bad_marks:
  cause: "'{name}' vaut {text} points."
  remedy: Donnez un nombre de 0 à {limit}.
extra_not_listed:
  cause: "'extra' doit être une liste d’au plus {limit} questions."
  remedy: "Commencez chaque question par un tiret : '- markdown: Justifiez.'"
no_markdown:
  cause: Une question sous 'extra' n’a pas de texte.
  remedy: Ajoutez-lui 'markdown'.
marks_twice:
  cause: Les points de '{name}' figurent sous 'extra'.
  remedy: Retirez-le de 'marks'.
marks_of_step: points de {step}
no_numbers:
  cause: L’énoncé ne contient aucun nombre.
  remedy: Ajoutez 'data', 'covariance', 'correlation', 'eigenvalues', 'singular_values' ou 'components'.
two_sources:
  cause: L’énoncé donne à la fois '{first}' et '{second}'.
  remedy: Pour faire vérifier '{second}', placez-le sous 'claims:'.
unreadable:
  cause: "'{name}' est illisible. {reason}"
  remedy: Corrigez-le et réessayez.
out_of_range:
  cause: "'{name}' contient des nombres qui ne sont pas compris entre 10^-{limit} et 10^{limit}."
  remedy: Changez d’unités.
too_many_rows:
  cause: Il y a {count} lignes, et la limite est de {limit}.
  remedy: Utilisez un échantillon.
too_many_features:
  cause: Il y a {count} variables, et la limite est de {limit}.
  remedy: Vérifiez que les lignes sont les individus, ou prenez moins de variables.
eigenvalues_not_listed:
  cause: "'{name}' est une matrice."
  remedy: Donnez une liste, par exemple [12, 5, 3].
not_rows:
  cause: "'{name}' n’est pas une liste de lignes."
  remedy: Écrivez par exemple [[5, 2], [2, 4]].
not_one_number:
  cause: "'{name}' est une liste."
  remedy: Donnez un seul nombre.
not_a_flag:
  cause: "'{name}' vaut {text}."
  remedy: Écrivez true ou false.
wrong_length:
  cause: Le nombre d’éléments de '{name}' est {count}.
  remedy: Donnez-en un pour chacune des {size} variables.
bad_divisor:
  cause: Le diviseur est {text}.
  remedy: Écrivez n-1, n ou 1.
bad_keep:
  cause: "'keep' n’est pas un nombre de composantes."
  remedy: Donnez un entier de 1 à {size}.
bad_samples:
  cause: "'samples' n’est pas un nombre d’individus."
  remedy: Donnez un entier au moins égal à 2.
bad_hints:
  cause: "'hints' cite une indication que cet exercice ne peut pas avoir."
  remedy: "Un exercice avec des données ou une matrice admet celles-ci : {names}."
bad_printed:
  cause: Cet exercice ne peut pas être présenté comme une sortie de logiciel.
  remedy: >-
    Donnez à 'printed' l’une des valeurs {names}. Donnez au plus {limit} 'eigenvalues' et au moins deux 'components'
    unitaires, en écriture décimale.
bad_biplot:
  cause: "'biplot' ne contient pas deux scores par individu."
  remedy: Donnez une ligne par individu, avec ses scores sur CP1 et CP2.
bad_features:
  cause: "'features' doit énumérer {size} noms."
  remedy: Écrivez par exemple [taille, poids].
choices_not_listed:
  cause: "'choices' doit être une liste d’au plus {limit} éléments."
  remedy: Rétablissez cette entrée à partir du fichier écrit par pcagen.
unknown_rule:
  cause: Une question à choix a la règle {text}.
  remedy: "Choisissez parmi : {rules}."
bad_options:
  cause: Une question à choix doit comporter de 2 à {limit} propositions distinctes.
  remedy: Rétablissez cette entrée à partir du fichier écrit par pcagen.
change_needs_matrix:
  cause: "'change' exige une 'covariance' de deux variables, et ne peut figurer qu’à côté de {names}."
  remedy: Retirez le reste.
unknown_change:
  cause: Le type de modification est {text}.
  remedy: "Choisissez parmi : {kinds}."
change_entries:
  cause: Les entrées de 'change' ne sont pas celles du type '{kind}'.
  remedy: "Donnez seulement celles-ci : {names}."
bad_change:
  rotate:
    cause: "'by' ne donne pas le cosinus et le sinus d’un angle."
    remedy: Donnez deux fractions dont la somme des carrés vaut 1, par exemple [3/5, 4/5].
  repeat:
    cause: "'by' n’est pas un nombre de répétitions."
    remedy: Donnez un entier de 2 à 100.
  scale_all:
    cause: Le facteur est nul.
    remedy: Donnez-en un autre.
  scale_one:
    cause: Le facteur est nul.
    remedy: Donnez-en un autre.
  feature:
    cause: "'feature' n’est pas le numéro d’une variable."
    remedy: Donnez 1 ou 2.
  samples:
    cause: "'samples' n’est pas un nombre d’individus."
    remedy: Donnez un entier de 2 à {limit}.
  divisor:
    cause: Une modification ne peut pas partir de ce diviseur.
    remedy: Écrivez n-1 ou n.
only_comments:
  cause: "Toutes les lignes du fichier commencent par '#' : il ne contient donc que des commentaires."
  remedy: "Si les sauts de ligne ont été perdus, remettez chaque 'nom: valeur' sur sa propre ligne."
web_page:
  cause: C’est une page web, qui ne contient rien de ce qui y a été saisi.
  remedy: >-
    Ouvrez-la dans le navigateur où vous avez saisi vos réponses, et enregistrez answer.yaml avec le bouton situé en
    bas de la page.
