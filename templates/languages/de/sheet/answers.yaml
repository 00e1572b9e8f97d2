heading: >-
  Schreiben Sie jede Antwort hinter ihren Doppelpunkt, speichern Sie, und rufen Sie auf: pcacheck answer.yaml
graded_heading: |-
  Schreiben Sie jede Antwort hinter ihren Doppelpunkt, speichern Sie diese Datei, und geben Sie sie ab.
  Ob alle Antworten lesbar sind, zeigt Ihnen: pcacheck answer.yaml
forms: |-
  Erlaubt sind exakte Werte (17/83; 2*sqrt(19); (1+sqrt(23))/7) und Dezimalzahlen (mindestens {decimals} Nachkommastellen).
  Die Beispiele zeigen nur die Form. Lassen Sie eine Teilaufgabe leer, wenn Sie sie nicht lösen können.
choice: 'zur Wahl: {options}'
number: eine Zahl, etwa 17/83
features: '{size} Zahlen, etwa {example}'
rows: '{size} Zahlen, eine je Beobachtung, etwa {example}'
features_with_divisor: '{size} Zahlen, etwa {example}, oder mit gemeinsamem Nenner: {whole}/sqrt(19)'
rows_with_divisor: >-
  {size} Zahlen, eine je Beobachtung, etwa {example}, oder mit gemeinsamem Nenner: {whole}/sqrt(19)
square: '{size} Zeilen, etwa {example}'
table: '{size} Zeilen, eine je Beobachtung, etwa {example}'
weights: '{size} Zeilen, eine je Merkmal, etwa {example}'
