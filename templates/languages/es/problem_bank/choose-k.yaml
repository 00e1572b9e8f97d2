title: Seis valores propios y un umbral que se alcanza exactamente
problem:
  text: Se quiere almacenar en menos dimensiones un conjunto de datos con seis variables.
