lesson: >-
  El ACP solo ve la forma y el tamaño de la nube. Trasladarla no cambia nada. Reescalarla entera, o cambiar el divisor,
  reescala los valores propios y conserva las componentes. Girarla o reflejarla mueve las componentes y conserva
  los valores propios. En todos estos casos las proporciones de varianza se mantienen. Solo puede alterarlas un
  cambio de forma, como reescalar o copiar una sola variable.
