in_box: "Fila {row}, columna {column}: {reason}"
one_number: Escriba un solo número en esta casilla.
unclear: Escriba un solo número en cada casilla, con punto para los decimales.
