title: Cuestión {number}
options:
  'true': verdadero
  'false': falso
hint: Contraste cada opción con las definiciones o con un ejemplo sencillo.
solution:
  asked: "> {question}"
