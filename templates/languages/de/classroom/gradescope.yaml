tests:
  receipt: Ihre Abgabe
  marks: Punkte
no_file: Ihre Abgabe enthält keine Datei. Geben Sie Ihre answer.yaml ab.
other_code: >-
  Ihre Datei {file} trägt den Code eines anderen Blatts. Prüfen Sie, ob Sie die richtige abgegeben haben.
other_student: >-
  Ihre Datei gehört zum Blatt einer anderen Person. Bearbeiten Sie Ihr eigenes Blatt, und geben Sie dessen
  Datei ab.
several_files: >-
  Ihre Abgabe enthält mehrere Dateien mit verschiedenen Antworten, und Gradescope zeigt nicht, welche die neueste
  ist. Geben Sie erneut ab, mit allen Antworten in einer Datei.
wrong_size: Das sind nicht so viele Zahlen, wie diese Teilaufgabe verlangt.
later: Ihre Punkte erscheinen, sobald Ihre Lehrperson sie veröffentlicht.
again: >-
  Es konnte keine Antwort gelesen werden, also gibt es nichts zu bewerten. Füllen Sie Ihre answer.yaml aus, und
  geben Sie sie erneut ab.
