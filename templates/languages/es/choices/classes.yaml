title: Separación de las clases
hint: Proyecte los puntos sobre cada componente y compruebe si las clases se solapan en ella.
question: ¿En qué componente se pueden separar las dos clases fijando un solo umbral para las puntuaciones?
options:
  first: solo en la CP1
  second: solo en la CP2
  neither: en ninguna
solution:
  first: >-
    Las clases ocupan extremos opuestos de la nube. Al proyectarlas sobre la CP1 siguen separadas, y sobre la CP2
    se mezclan.
  second: >-
    Las clases se extienden una junto a otra a lo largo de la nube. Al proyectarlas sobre la CP1 se mezclan, y sobre
    la CP2 siguen separadas.
  neither: Las clases se mezclan tanto a lo largo como a lo ancho de la nube.
  moral: >-
    El ACP no tiene en cuenta las clases, así que la dirección de máxima varianza no tiene por qué separarlas.
