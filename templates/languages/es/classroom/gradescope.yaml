tests:
  receipt: Su entrega
  marks: Calificación
no_file: Su entrega no contiene ningún archivo. Entregue su answer.yaml.
other_code: Su archivo {file} lleva el código de otra hoja. Compruebe que ha entregado el correcto.
later: Verá su calificación cuando su docente la publique.
