athletes:
  text: Ein Verein testet {count} Aktive auf der Bahn, im Kraftraum und in Ruhe.
  features:
    '1': Sprint
    '2': Sprung
    '3': Heben
    '4': Wurf
    '5': Ausdauer
    '6': Puls
cars:
  text: Eine Zeitschrift vergleicht {count} Automodelle.
  features:
    '1': Leistung
    '2': Tempo
    '3': Masse
    '4': Effizienz
    '5': Komfort
    '6': Sicherheit
countries:
  text: Ein Bericht vergleicht die Lebensbedingungen in {count} Ländern.
  features:
    '1': Einkommen
    '2': Armut
    '3': Schuljahre
    '4': Alphabetisierung
    '5': Lebenserwartung
    '6': Krankheit
flats:
  text: Ein Maklerbüro beschreibt {count} Wohnungen.
  features:
    '1': Fläche
    '2': Zimmer
    '3': Lärm
    '4': Begrünung
    '5': Alter
    '6': Dämmung
pupils:
  text: Eine Schule erfasst die Testergebnisse und Gewohnheiten von {count} Jugendlichen.
  features:
    '1': Algebra
    '2': Geometrie
    '3': Lesen
    '4': Schreiben
    '5': Lernzeit
    '6': Fehltage
lakes:
  text: Eine Ökologin untersucht {count} Seen.
  features:
    '1': Algen
    '2': Klarheit
    '3': Nitrat
    '4': Phosphat
    '5': Temperatur
    '6': Tiefe
