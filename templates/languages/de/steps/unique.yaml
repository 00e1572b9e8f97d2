title: Eindeutigkeit von PC1
question: Ist PC1 bis auf Vorzeichen und Länge eindeutig?
options:
  'yes': ja
  'no': nein
hint: >-
  PC1 ist genau dann bis auf Vorzeichen und Länge eindeutig, wenn der größte Eigenwert einfach ist.
solution:
  one_feature: Bei einem einzigen Merkmal gibt es nur eine Richtung.
  unique: Der größte Eigenwert ${largest}$ ist echt größer als der nächste, ${next}$.
  one_line: >-
    Also hat genau eine Gerade die größte Varianz, und PC1 ist bis auf Vorzeichen und Länge festgelegt.
  barely_unique: >-
    Die beiden größten Eigenwerte ergeben gerundet beide ${largest}$, sind aber nicht exakt gleich. Also hat
    genau eine Gerade die größte Varianz, auch wenn schon die kleinste Änderung der Daten sie drehen könnte.
  repeated: Der größte Eigenwert ${largest}$ ist mehrfach.
  no_better_claim: Jede Richtung in seinem Eigenraum hat dieselbe Varianz, keine ist also als PC1 ausgezeichnet.
