meaning: Eine negative Kovarianz bedeutet, dass ein Merkmal tendenziell fällt, wenn ein anderes steigt.
opposite_signs: >-
  PC1 folgt diesem Trend und hat daher Einträge mit entgegengesetzten Vorzeichen: Die Komponente misst einen Kontrast
  zwischen Merkmalen und erklärt ${share}$ der Varianz. Kehrt man den ganzen Vektor um, erhält man dieselbe
  Gerade; ändert man nur ein Vorzeichen, erhält man eine falsche.
same_sign: >-
  Hier überwiegt der Rest der Matrix, daher haben keine zwei Einträge von PC1 entgegengesetzte Vorzeichen.
never_negative: Die Eigenwerte sind Varianzen und nie negativ.
