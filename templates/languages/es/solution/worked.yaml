answer: "**Respuesta ({letter}):** {equations}."
answer_below: "**Respuesta ({letter}):**"
choice: "**Respuesta ({letter}):** `{word}`."
explained_choice: "**Respuesta ({letter}):** `{word}` ({meaning})."
result: Por tanto, {equations}.
checks_title: Comprobación
lesson_title: Qué enseña este problema
figures_title: Representación gráfica
