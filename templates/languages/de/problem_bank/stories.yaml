revision:
  text: >-
    Eine Tutorin fragt {n} Studierende, wie lange sie für einen Test gelernt haben. Die Antworten lauten {x}
    Stunden. In derselben Reihenfolge haben sie {y} von 40 Punkten erreicht.
  x:
    name: Lernzeit
    unit: Stunden
  y:
    name: Testergebnis
    unit: Punkte
iced-drinks:
  text: >-
    An {n} Sommertagen betrug die Mittagstemperatur {x} °C. An diesen Tagen verkaufte ein Café, in derselben
    Reihenfolge, {y} Eisgetränke.
  x:
    name: Temperatur
    unit: °C
  y:
    name: Absatz
    unit: Getränke
deliveries:
  text: >-
    Ein Kurier fährt {n} Lieferungen über Strecken von {x} km aus. In derselben Reihenfolge dauern sie von
    Tür zu Tür {y} Minuten.
  x:
    name: Strecke
    unit: km
  y:
    name: Dauer
    unit: Minuten
seedlings:
  text: >-
    Eine Gärtnerin misst {n} Basilikumpflanzen. Sie sind {x} cm hoch. In derselben Reihenfolge haben sie {y}
    Blätter.
  x:
    name: Höhe
    unit: cm
  y:
    name: Belaubung
    unit: Blätter
wages:
  text: >-
    Eine Tischlerei beschäftigt {n} Fachkräfte mit {x} Jahren Berufserfahrung. In derselben Reihenfolge verdienen
    sie {y} Euro pro Stunde.
  x:
    name: Erfahrung
    unit: Jahre
  y:
    name: Lohn
    unit: Euro pro Stunde
heating:
  text: >-
    An {n} Tagen betrug die mittlere Außentemperatur an einem Haus {x} °C. An diesen Tagen verbrauchte die
    Heizung, in derselben Reihenfolge, {y} kWh.
  x:
    name: Temperatur
    unit: °C
  y:
    name: Energie
    unit: kWh
used-cars:
  text: >-
    Ein Händler hat {n} Gebrauchtwagen desselben Modells, die {x} Jahre alt sind. In derselben Reihenfolge
    betragen ihre Preise (in Tausend Euro) {y}.
  x:
    name: Alter
    unit: Jahre
  y:
    name: Preis
    unit: Tausend Euro
exercise:
  text: >-
    In einem Sportverein trainieren {n} Mitglieder wöchentlich {x} Stunden. In derselben Reihenfolge beträgt
    ihr Ruhepuls {y} Schläge pro Minute.
  x:
    name: Training
    unit: Stunden pro Woche
  y:
    name: Puls
    unit: Schläge pro Minute
tickets:
  text: >-
    Ein kleines Theater probiert an {n} Abenden jeweils einen anderen Eintrittspreis aus: {x} Euro. In derselben
    Reihenfolge verkauft es {y} Karten.
  x:
    name: Preis
    unit: Euro
  y:
    name: Absatz
    unit: Karten
typing:
  text: >-
    In einem Tippkurs haben {n} Teilnehmende bisher {x} Lektionen absolviert. In derselben Reihenfolge machen
    sie in einem Test {y} Fehler.
  x:
    name: Übung
    unit: Lektionen
  y:
    name: Fehlerzahl
    unit: Tippfehler
