and: et
sqrt: racine, racine de, racine carrée, racine carrée de, rac
about: environ, à peu près, approximativement
percent: pour cent, pourcent
twice: deux fois, double
pc: CP
components: composante, composantes, composante principale, composantes principales, axe, axes
one: un, une
two: deux
three: trois
four: quatre
five: cinq
six: six
seven: sept
eight: huit
nine: neuf
ten: dix
or: ou
then: puis, ensuite
not: pas, non
