how: >-
  Rechnen Sie auf Papier und tragen Sie Ihre Ergebnisse unten ein. Speichern Sie dann am Ende der Seite Ihre
  Antwortdatei und geben Sie diese ab.
no_script: >-
  Um Ihre Antworten auf dieser Seite einzugeben, öffnen Sie sie in einem Browser mit eingeschaltetem JavaScript.
heading: Abgabe
answered:
  one: Sie haben {answered} von {count} Teilaufgabe beantwortet.
  other: Sie haben {answered} von {count} Teilaufgaben beantwortet.
gaps: Füllen Sie alle Felder aus.
has_gaps: Eine Matrix hat noch leere Felder.
nameless: Sie haben oben noch keinen Namen und keine Matrikelnummer eingetragen.
save: answer.yaml speichern
saved: Geben Sie die Datei answer.yaml aus Ihren Downloads ab. Diese Seite sendet von sich aus nichts.
changed: >-
  Sie haben Ihre Antworten seit dem Speichern geändert. Speichern Sie die Datei vor der Abgabe noch einmal.
kept: >-
  Ihre Eingaben bleiben in diesem Browser. Löschen Sie sie zum Schluss, wenn auch andere diesen Rechner nutzen.
not_kept: >-
  Dieser Browser lässt die Seite Ihre Eingaben nicht aufbewahren. Speichern Sie die Datei, bevor Sie die Seite
  verlassen.
clear_all: Alles löschen
confirm_clear: Damit werden alle Ihre Eingaben auf diesem Blatt gelöscht.
