title: PCA von Hand
no_script: Diese Seite braucht JavaScript. Schalten Sie es ein und laden Sie die Seite neu.
problems: Aufgaben
problem: Aufgabe {number}
variant: Variante {number} von {count}
solved_variant: Variante {number} von {count} ✓
variants: Zahlenvariante
one_mark: '{marks} Punkt'
marks: '{marks} Punkte'
score: 'Punkte: {score} von {marks}'
total: 'Ihre Punkte: {score} von {marks}'
solved_sets:
  one: '{solved} von {count} Variante gelöst'
  other: '{solved} von {count} Varianten gelöst'
typing: >-
  Rechnen Sie auf Papier und geben Sie dann Ihre Antworten ein. Erlaubt sind exakte Werte wie 7/13 oder 2/sqrt(19)
  und Dezimalzahlen mit mindestens {decimals} Nachkommastellen.
rules: >-
  Bei jedem Prüfen wird Ihre Punktzahl an den Kurs übermittelt. Die meisten Teilaufgaben können Sie beliebig
  oft prüfen; je Aufgabe zählt Ihre beste Gesamtpunktzahl.
own_part: >-
  Beantworten Sie dies auf Papier und vergleichen Sie dann mit der Lösung. Hier gibt es dafür keine Punkte.
one_try: erster Versuch zählt
forms:
  number: Eine Zahl
  features: '{size} Zahlen, durch Semikolons getrennt'
  rows: '{size} Zahlen, durch Semikolons getrennt'
  square: '{size} Zeilen, etwa [[1; 2]; [3; 4]]'
  table: '{size} Zeilen, etwa [[1; 2]; [3; 4]]'
  weights: '{size} Zeilen, etwa [[1; 2]; [3; 4]]'
  grid: Eine Zahl je Feld
cell: Zeile {row}, Spalte {column}
check: Prüfen
check_part: Teilaufgabe ({letter}) prüfen
hint: Hinweis
hint_for: Hinweis zu Teilaufgabe ({letter})
check_all: Alles prüfen
solution: Musterlösung
show_solution: Lösung anzeigen
open_steps: Klappen Sie einen Schritt nach dem anderen auf, und versuchen Sie den nächsten jeweils selbst.
open_all: Alle Schritte aufklappen
next: Nächste Aufgabe
new_numbers: Neue Zahlen
clear_problem: Eingaben löschen
download: answer.yaml herunterladen
cancel: Weiterarbeiten
confirm_solution: >-
  Wenn Sie die Lösung öffnen, endet die Wertung dieser Aufgabe. Ihre Punktzahl bleibt dann bei {score} von
  {marks}. Antworten, die Sie nicht geprüft haben, zählen nicht.
confirm_clear: Damit werden Ihre Antworten zu dieser Aufgabe gelöscht.
statuses:
  correct: Richtig.
  follows: Rechenweg richtig.
  imprecise: Bitte mehr Stellen.
  wrong: Noch nicht richtig.
  unreadable: Nicht lesbar.
  missing: Noch keine Antwort.
  waiting: Warten auf das Prüfprogramm …
  failed: Nicht geprüft.
reading: Gelesen als {value}
gaps: Füllen Sie alle Felder aus.
lost: Ihr erster Versuch war falsch, daher gibt es für diese Teilaufgabe keine Punkte.
part_verdict: 'Teilaufgabe ({letter}): {verdict}'
all_checked: 'Richtige Teilaufgaben: {right} von {count}.'
solved: Alle Teilaufgaben sind richtig. Gut gemacht!
closed: Sie haben die Lösung geöffnet, daher stehen die Punkte für diese Aufgabe fest.
withheld: >-
  Die Lösung öffnet sich, sobald der Kurs gespeichert hat, dass Sie sie angefordert haben. Prüfen Sie Ihre
  Verbindung und versuchen Sie es erneut.
mistakes:
  heading: Ihre Fehler, aus denen Sie lernen können ({count})
  known: '{steps}: {cause}'
  unknown: '{steps}'
  made:
    one: in {count} Variante
    other: in {count} Varianten
  practice: In Aufgabe {number} üben
plot:
  captions:
    data: Die Beobachtungen, beide Achsen im selben Maßstab.
    waiting: >-
      Die Beobachtungen, beide Achsen im selben Maßstab. Prüfen Sie Ihre PC1, dann wird sie eingezeichnet.
    own: Die Gerade ist Ihre PC1, gezeichnet durch den Mittelwert der Beobachtungen.
    turned: >-
      Jede Beobachtung wird auf die Gerade projiziert. PC1 ist die Gerade, längs der sie am stärksten streuen.
  standardized: '{feature} (standardisiert)'
  feature: Merkmal {number}
  turn: Gerade drehen
  variance: Bei {angle}° haben die Projektionen die Varianz {variance}, das sind {share} der Gesamtvarianz.
  reset: Zurück zu meiner PC1
loading: Das Prüfprogramm startet. Sie können schon beginnen.
slow: Das Prüfprogramm lädt noch; beim ersten Mal dauert das am längsten. Sie können weiterarbeiten.
ready: Das Prüfprogramm ist bereit.
retry: Erneut versuchen
failures:
  heading: >-
    Antworten lassen sich gerade nicht prüfen. Sie können sie trotzdem eingeben; sie werden gespeichert.
  download: >-
    Die Seite konnte {detail} nicht herunterladen. Prüfen Sie Ihre Verbindung und etwaige Inhaltsblocker, und
    laden Sie die Seite neu. Wenn das nicht hilft, zeigen Sie diese Meldung Ihrer Lehrperson.
  stalled: Der Download von {detail} stockt. Prüfen Sie Ihre Verbindung und versuchen Sie es erneut.
  damaged: >-
    Die Datei {detail} kam beschädigt oder verändert an und wurde daher nicht ausgeführt. Versuchen Sie es
    erneut oder in einem anderen Netz. Wenn das nicht hilft, zeigen Sie diese Meldung Ihrer Lehrperson.
  file: >-
    Diese Fassung der Seite läuft nicht als lokale Datei. Öffnen Sie sie über ihre Webadresse, oder führen
    Sie in ihrem Ordner „python -m http.server --bind 127.0.0.1“ aus und öffnen Sie http://127.0.0.1:8000.
  start: >-
    Dieser Browser konnte das Prüfprogramm nicht ausführen ({detail}). Versuchen Sie es mit einem aktuellen
    Chrome, Edge, Firefox oder Safari. Wenn das nicht hilft, zeigen Sie diese Meldung Ihrer Lehrperson.
  refused: >-
    Dieser Browser konnte das Prüfprogramm nicht ausführen (sein Worker wurde abgewiesen). Versuchen Sie es
    mit einem aktuellen Chrome, Edge, Firefox oder Safari. Wenn das nicht hilft, zeigen Sie diese Meldung Ihrer
    Lehrperson.
  invalid: >-
    Dieser Browser konnte das Prüfprogramm nicht ausführen ({detail} ist hier ungültig). Versuchen Sie es mit
    einem aktuellen Chrome, Edge, Firefox oder Safari. Wenn das nicht hilft, zeigen Sie diese Meldung Ihrer
    Lehrperson.
warnings:
  not_saved: >-
    Dieser Browser lässt die Seite nichts speichern, Ihre Eingaben gehen beim Neuladen also verloren. Laden
    Sie sie vorher herunter.
  no_course: >-
    Diese Seite wurde nicht aus einem Kurs geöffnet. Daher werden weder Punkte erfasst noch Ihre Eingaben gespeichert.
  reopen: Diese Sitzung ist beendet. Öffnen Sie die Aktivität erneut aus Ihrem Kurs, um fortzufahren.
  not_sent: >-
    Ihre letzten Eingaben haben den Kurs nicht erreicht. Lassen Sie diese Seite geöffnet, und prüfen Sie Ihre
    Verbindung und ob Sie noch angemeldet sind. Wenn diese Meldung bleibt, laden Sie Ihre Antworten herunter.
  too_long: >-
    Der Kurs kann nicht alle Ihre Eingaben speichern. Ihre Punkte sind gesichert, aber einige Antworten werden
    beim nächsten Besuch leer sein. Laden Sie sie herunter, um eine Kopie zu behalten.
kept_here: Ihre Eingaben werden in diesem Browser gespeichert und nirgendwohin gesendet.
kept_in_course: Ihre Eingaben werden in Ihrem Kurs gespeichert.
