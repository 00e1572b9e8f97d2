how: >-
  Haga los cálculos en papel y escriba aquí los resultados. Después, guarde su archivo de respuestas al final de
  la página y entréguelo.
no_script: Para escribir las respuestas en esta página, ábrala en un navegador con JavaScript activado.
heading: Entrega
answered:
  one: Ha respondido a {answered} de {count} apartado.
  other: Ha respondido a {answered} de {count} apartados.
gaps: Rellene todas las casillas.
has_gaps: Alguna matriz tiene todavía casillas vacías.
nameless: No ha escrito arriba su nombre ni su número de estudiante.
save: Guardar answer.yaml
saved: Entregue el archivo answer.yaml, que está en sus descargas. Esta página no envía nada por sí sola.
changed: Ha cambiado sus respuestas después de guardar el archivo. Vuelva a guardarlo antes de entregarlo.
kept: Lo que escriba se queda en este navegador. Si el ordenador es compartido, bórrelo al terminar.
not_kept: Este navegador no permite que la página conserve lo que escribe. Guarde el archivo antes de salir.
clear_all: Borrar todo
confirm_clear: Se borrará todo lo que ha escrito en esta hoja.
