all_correct: Todo correcto.
rest_by_hand: Todo lo que se puede comprobar aquí es correcto. El resto se corrige a mano.
all_readable: >-
  Todas las respuestas se entienden, así que el archivo está listo para entregar. Eso no significa que sean correctas.
claims_hold: "Sin errores: todas las afirmaciones se cumplen."
nothing_to_check: Los datos del enunciado son coherentes. No hay respuestas ni afirmaciones que comprobar.
problem:
  impossible: "Mal planteado: los datos del problema {id} son imposibles."
  wrong_claim: "Con errores: la primera afirmación falsa es «{step}», en el problema {id}."
  fix_first: Corrija primero «{step}» en el problema {id}. Después, vuelva a comprobar.
  answer_next: "Siguiente por responder: «{step}», en el problema {id}."
  title: Problema {id}
  scored_title: "Problema {id}: {score} de {marks}"
  title_so_far: "Problema {id}: {score} de {marks}, y {by_hand} más por corregir a mano"
  broken_title: "Problema {id}: con errores"
problem_of_student:
  impossible: "Mal planteado: los datos del problema {id} de {student} son imposibles."
  wrong_claim: "Con errores: la primera afirmación falsa es «{step}», en el problema {id} de {student}."
  fix_first: Corrija primero «{step}» en el problema {id} de {student}. Después, vuelva a comprobar.
  answer_next: "Siguiente por responder: «{step}», en el problema {id} de {student}."
  title: Problema {id} de {student}
  scored_title: "Problema {id} de {student}: {score} de {marks}"
  title_so_far: "Problema {id} de {student}: {score} de {marks}, y {by_hand} más por corregir a mano"
  broken_title: "Problema {id} de {student}: con errores"
claims: Afirmaciones
answers: Respuestas
statuses:
  correct: correcto
  follows: coherente
  imprecise: impreciso
  wrong: incorrecto
  missing: en blanco
  unreadable: ilegible
  ungraded: sin nota
  readable: legible
  waiting: pendiente
read_as: Se ha leído como {value}.
total: "Total: {score} de {marks}"
total_so_far: "Por ahora: {score} de {marks}, y {by_hand} más por corregir a mano"
passed_over:
  one: >-
    Esto no se ha tenido en cuenta. Si es una respuesta, escríbala bajo «answer:», tras el nombre de su paso.
  other: >-
    Estas líneas no se han tenido en cuenta. Si alguna es una respuesta, escríbala bajo «answer:», tras el nombre
    de su paso.
passed_line: "línea {line}: {text}"
design: "Para obtener datos coherentes con la solución que usted elija, consulte: pcagen design --help"
