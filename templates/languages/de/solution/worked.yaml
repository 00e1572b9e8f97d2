answer: '**Ergebnis ({letter}):** {equations}.'
answer_below: '**Ergebnis ({letter}):**'
choice: '**Antwort ({letter}):** `{word}`.'
explained_choice: '**Antwort ({letter}):** `{word}` ({meaning}).'
result: Also gilt {equations}.
checks_title: Probe
lesson_title: Was diese Aufgabe zeigt
figures_title: Veranschaulichung
