title: Freie Antwort
typing:
  file: in Worten, auf beliebig vielen Zeilen; wird von Hand korrigiert
  page: In Worten. Wird von Hand korrigiert.
solution:
  model: '**Eine gute Antwort:**'
  missing: Zu dieser Teilaufgabe gibt es keine abgedruckte Lösung.
