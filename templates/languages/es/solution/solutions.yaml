rounding: "Los decimales solo se redondean al mostrarlos: cada paso se calcula con valores sin redondear."
explained_once: Cada método se explica la primera vez que se usa. Después solo se muestran los cálculos.
heading: Problema {number}
titled_heading: "Problema {number}: {title}"
