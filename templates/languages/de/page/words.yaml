language: de
name: Name
student: Matrikelnummer
version: Version {code}
sheet: Blattcode {code}
answer: Antwort
one_mark: '[{marks} Punkt]'
marks: '[{marks} Punkte]'
page: Seite {page} von {pages}
open_all: Alle Schritte aufklappen
close_all: Alle Schritte zuklappen
contents: Inhalt
