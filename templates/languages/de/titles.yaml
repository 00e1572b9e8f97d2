default: Hauptkomponentenanalyse
sheet: ''
solutions: ': Musterlösung'
scheme: ': Bewertungsschema'
marking: ': Korrektur'
