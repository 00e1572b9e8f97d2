default: Analyse en composantes principales
sheet: ''
solutions: " : corrigé"
scheme: " : barème"
marking: " : correction"
