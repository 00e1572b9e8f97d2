language: es
name: Nombre y apellidos
student: N.º de estudiante
version: Modelo {code}
sheet: "Código de la hoja: {code}"
answer: Respuesta
one_mark: "[{marks} punto]"
marks: "[{marks} puntos]"
page: Página {page} de {pages}
open_all: Desplegar todos los pasos
close_all: Plegar todos los pasos
contents: Índice
