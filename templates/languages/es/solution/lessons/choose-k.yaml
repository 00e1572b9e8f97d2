lesson: >-
  Se ordenan los valores propios y se retienen componentes hasta que su proporción acumulada alcanza el umbral.
  Basta con igualarlo. Elegir el umbral es buscar un equilibrio entre la sencillez y la varianza que se pierde;
  el gráfico de sedimentación muestra cuánto aportaría cada componente adicional.
