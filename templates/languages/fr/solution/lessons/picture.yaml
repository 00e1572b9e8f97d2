lesson: >-
  CP1 est le grand axe du nuage, et plus le nuage est effilé, plus sa part est grande. L’ACP ne suit que la variance :
  elle ignore les classes, et un seul point éloigné peut la déterminer. Commencez donc par représenter les données.
