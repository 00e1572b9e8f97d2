tests:
  receipt: Ihre Abgabe
  marks: Punkte
no_file: Ihre Abgabe enthält keine Datei. Geben Sie Ihre answer.yaml ab.
other_code: >-
  Ihre Datei {file} trägt den Code eines anderen Blatts. Prüfen Sie, ob Sie die richtige abgegeben haben.
later: Ihre Punkte erscheinen, sobald Ihre Lehrperson sie veröffentlicht.
