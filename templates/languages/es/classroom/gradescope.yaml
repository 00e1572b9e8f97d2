tests:
  receipt: Su entrega
  marks: Calificación
no_file: Su entrega no contiene ningún archivo. Entregue su answer.yaml.
other_code: Su archivo {file} lleva el código de otra hoja. Compruebe que ha entregado el correcto.
later: Verá su calificación cuando el profesorado la publique.
again: >-
  No se ha podido leer ninguna respuesta, así que no hay nada que calificar. Rellene su answer.yaml y
  vuelva a entregarlo.
other_student: Su archivo corresponde a la hoja de otro estudiante. Resuelva su propia hoja y entregue el archivo de esta.
several_files: >-
  Su entrega contiene varios archivos con respuestas distintas, y Gradescope no indica cuál es el más reciente. Vuelva a
  entregar, con todas las respuestas en un solo archivo.
wrong_size: La cantidad de números no es la que se pide en este apartado.
