unscaled: >-
  Un ACP ya ajustado consta de una media y unas componentes unitarias. A una nueva observación se le aplican tal
  cual, sin volver a ajustar nada.
standardized: >-
  Un ACP ya ajustado con variables tipificadas consta de una media, las desviaciones típicas y unas componentes
  unitarias. A una nueva observación se le aplican tal cual, sin volver a ajustar nada.
lesson: >-
  Sus puntuaciones son sus coordenadas en las componentes, medidas desde la media. La reconstrucción deshace los
  pasos en orden inverso, y solo pierde lo que corresponde a las componentes descartadas.
