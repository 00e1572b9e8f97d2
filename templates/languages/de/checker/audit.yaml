only_follows: Das folgt nur aus dem Fehler bei {steps}.
right_choice: Die richtige Wahl ist „{value}“.
right_value: Der richtige Wert ist {value}.
right_direction: Die richtige Richtung ist {vector}.
right_direction_whole: Die richtige Richtung ist {vector} bzw. {whole}.
one_direction: Eine richtige Richtung ist {vector}.
one_direction_whole: Eine richtige Richtung ist {vector} bzw. {whole}.
likely_cause: 'Wahrscheinliche Ursache: {causes}.'
or: ' oder '
zero_vector: Der Nullvektor hat keine Richtung.
length: Die Länge ist {length}, nicht 1.
other_eigenvalue: u = {vector} ist ein Eigenvektor, aber zum Eigenwert {own}, nicht zu {value}.
no_multiple: 'Cu = {image} ist kein Vielfaches von u = {vector}: Mit λ = {value} ist λu = {scaled}.'
nor_printed: Auch das Produkt der abgedruckten Matrix mit u, {image}, ist keines.
angle: Der Vektor weicht um {angle}° ab.
not_the_covariance_of_data: Das ist nicht die Kovarianzmatrix der Daten.
not_the_covariance_of_givens: Das ist nicht die Kovarianzmatrix, die sich aus den Angaben ergibt.
not_the_correlation_of_data: Das ist nicht die Korrelationsmatrix der Daten.
not_the_correlation_of_givens: Das ist nicht die Korrelationsmatrix, die sich aus den Angaben ergibt.
not_symmetric: Sie ist nicht symmetrisch.
rank: Sie hat den Rang {rank}, aber {rows} Punkte erlauben höchstens den Rang {most}.
diagonal: Eine Korrelationsmatrix hat Einsen auf der Diagonale.
sum_not_zero: Die Summe über die Beobachtungen muss null sein, ist aber {total}.
sum_not_one: Die Anteile müssen zusammen 1 ergeben, diese ergeben aber {total}.
over_trace: >-
  {value} kann kein Eigenwert sein: Der Wert übersteigt die Spur {trace}, also die Summe aller Eigenwerte.
negative: '{value} kann kein Eigenwert sein: Eine Varianz ist nie negativ.'
too_many: '{positive} Eigenwerte sind größer als null, aber {rows} Punkte erlauben höchstens {most}.'
wrong_sum: Ihre Summe ist {total}, die Spur ist aber {trace}.
wrong_product: Ihr Produkt ist {product}, die Determinante ist aber {determinant}.
