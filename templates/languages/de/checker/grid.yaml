in_box: 'Zeile {row}, Spalte {column}: {reason}'
one_number: Geben Sie in dieses Feld nur eine Zahl ein.
unclear: Geben Sie in jedes Feld nur eine Zahl ein, mit einem Punkt als Dezimalzeichen.
