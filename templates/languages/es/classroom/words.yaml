missing: No se ha entregado nada.
student_notes:
  late: La entrega se hizo fuera de plazo.
  resubmitted: "Ha enviado más de un archivo de respuestas. Cuentan las respuestas legibles más recientes: {file}."
  combined: "Se han reunido las respuestas de sus archivos: {files}."
  older-has-more: >-
    Su archivo anterior {file} responde a pasos que faltan en su trabajo más reciente sobre el mismo problema. No
    se han corregido.
  unused-file: "No se han encontrado respuestas al problema {problems}. No se ha corregido: {files}."
  other-work: Su archivo {file} corresponde a otra hoja, así que no se ha corregido. Consulte al profesorado.
  unreadable-file: No se ha podido leer su archivo {file}. {reason}
  newer-unreadable: No se ha podido leer su archivo {file}. {reason}
  other-sheet: >-
    Su archivo no parece corresponder a su hoja. Se ha corregido con los problemas que usted tenía asignados.
  edited-problem: >-
    En su archivo, los datos del problema {problems} no coinciden con los de la hoja. Se han usado los de la hoja.
  unknown-problem: En la hoja no existe el problema {problems}, así que esas respuestas no se han corregido.
  unknown-step: >-
    Ningún paso se llama {steps}, así que esa respuesta no se ha corregido. Puede que el nombre esté mal escrito.
  passed-over: "En {file}, esto no se ha leído como respuesta: {lines}."
  stray-answer: "En {file}, esto no se ha corregido porque no va tras el nombre de un paso: {lines}."
  not-on-roster: No está claro cuál es su hoja. Consulte al profesorado.
  no-version: Su archivo no indica a qué modelo responde. Consulte al profesorado.
feedback:
  heading: Corrección de la entrega de {student}
  score: "Nota: {score} de {marks}"
  so_far: "Aún no hay nota definitiva. Por ahora: {score} de {marks}, y {waiting} más por corregir a mano."
  not_marked: Sin corregir.
  problem: Problema {id}
  scored_problem: "Problema {id}: {score} de {marks}"
  step: "({letter}) {step}: {score} de {marks}"
  judged_step: "({letter}) {step}: {score} de {marks}, {verdict}"
  waiting_step: "({letter}) {step}: pendiente de corregir a mano, sobre {marks}"
  settled_step: ({letter}) {step}
  written: "Su respuesta: {answer}"
  right_answer: "Una respuesta correcta: {answer}"
  teachers_note: "Comentario del profesorado: {note}"
  teachers_mark: Esta nota la ha puesto el profesorado. {note}
verdicts:
  correct: correcto
  follows: coherente con un error anterior
  wrong: incorrecto
  imprecise: redondeo excesivo
  unreadable: no se entiende
  missing: sin respuesta
