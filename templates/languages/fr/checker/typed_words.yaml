and: et, puis
sqrt: racine, racine de, racine carrée, racine carrée de, racine carré, racine carré de, rac
about: environ, à peu près, approximativement, env., env, soit
percent: pour cent, pourcent, pourcents
twice: deux fois, double
pc: CP
span: Vect
components: composante, composantes, composante principale, composantes principales, axe, axes
one: un, une, un seul, une seule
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
then: ensuite
not: pas, non
