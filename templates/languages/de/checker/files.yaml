missing:
  cause: Diese Datei gibt es nicht.
  remedy: Prüfen Sie den Namen und den Ordner.
unreadable:
  cause: 'Die Datei ist nicht lesbar: {reason}.'
  remedy: Geben Sie eine lesbare Datei an.
too_large:
  cause: Die Datei ist größer als {megabytes} MB.
  remedy: Prüfen Sie, ob es die richtige Datei ist.
not_utf8:
  cause: Das ist kein UTF-8-Text.
  remedy: 'Speichern Sie die Datei in der Kodierung UTF-8 (in Excel: „CSV UTF-8“).'
not_one_file:
  cause: Das ist keine einzelne Antwortdatei.
  remedy: Um einen ganzen Kurs zu bewerten, ergänzen Sie --key.
not_text:
  pdf: Das ist ein PDF, keine Textdatei.
  zip: Das ist eine ZIP-, Word- oder Excel-Datei, keine Textdatei.
  office: Das ist eine Word- oder Excel-Datei, keine Textdatei.
  rich_text: Das ist formatierter Text (RTF), keine Textdatei.
  picture: Das ist ein Bild, keine Textdatei.
save_as_text: Speichern Sie die Datei als reinen Text.
not_answers:
  pdf: Das ist ein PDF, keine Antwortdatei.
  document: Das ist ein Dokument aus einer Textverarbeitung, keine Antwortdatei.
  spreadsheet: Das ist eine Datei aus einer Tabellenkalkulation, keine Antwortdatei.
  picture: Das ist ein Bild, keine Antwortdatei.
  archive: Das ist ein Archiv, keine Antwortdatei.
encrypted:
  cause: Die Datei ist verschlüsselt oder ungewöhnlich gepackt.
  remedy: Packen Sie sie als gewöhnliche ZIP-Datei.
damaged: Die Datei im ZIP-Archiv ist beschädigt.
online_text: Texteingabe online
