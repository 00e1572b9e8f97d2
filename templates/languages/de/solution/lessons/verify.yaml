lesson: >-
  Eine Komponente zu prüfen geht viel schneller, als sie zu bestimmen, erfordert aber zwei Proben. Erstens
  muss ${matrix} {sym_candidate}$ in jedem Eintrag dasselbe Vielfache von ${sym_candidate}$ sein. Zweitens
  muss der Faktor der größte Eigenwert sein. Besteht der Vektor nur die erste Probe, ist er lediglich irgendeine
  Komponente.
