title: Respuesta razonada
typing:
  file: con palabras, en tantas líneas como necesite; se corrige a mano
  page: Con palabras. Se corrige a mano.
solution:
  model: "**Una buena respuesta:**"
  missing: No se incluye la solución de este apartado.
