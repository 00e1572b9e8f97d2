answer: "**Réponse ({letter}) :** {equations}."
answer_below: "**Réponse ({letter}) :**"
choice: "**Réponse ({letter}) :** `{word}`."
explained_choice: "**Réponse ({letter}) :** `{word}` ({meaning})."
result: Ainsi, {equations}.
checks_title: Vérification
lesson_title: Ce qu’il faut retenir
figures_title: Représentation graphique
