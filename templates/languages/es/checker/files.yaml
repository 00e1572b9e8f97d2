missing:
  cause: Ese archivo no existe.
  remedy: Compruebe el nombre y la carpeta.
unreadable:
  cause: "No se puede leer: {reason}."
  remedy: Indique un archivo que se pueda leer.
too_large:
  cause: El archivo ocupa más de {megabytes} MB.
  remedy: Compruebe que es el archivo correcto.
not_utf8:
  cause: No es texto en UTF-8.
  remedy: "Guárdelo con la codificación UTF-8 (en Excel: «CSV UTF-8»)."
not_one_file:
  cause: Esto no es un único archivo de respuestas.
  remedy: Para corregir a todo un grupo, añada --key.
not_text:
  pdf: Es un PDF, no un archivo de texto.
  zip: Es un archivo zip, de Word o de Excel, no un archivo de texto.
  office: Es un archivo de Word o de Excel, no un archivo de texto.
  rich_text: Es texto enriquecido, no un archivo de texto.
  picture: Es una imagen, no un archivo de texto.
save_as_text: Guárdelo como texto sin formato.
not_answers:
  pdf: Es un PDF, no un archivo de respuestas.
  document: Es un documento de un procesador de textos, no un archivo de respuestas.
  spreadsheet: Es una hoja de cálculo, no un archivo de respuestas.
  picture: Es una imagen, no un archivo de respuestas.
  archive: Es un archivo comprimido, no un archivo de respuestas.
encrypted:
  cause: Está cifrado o comprimido de una forma poco habitual.
  remedy: Comprímalo como un zip normal.
damaged: Está dañado dentro del zip.
online_text: texto en línea
