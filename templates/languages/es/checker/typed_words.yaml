and: y
sqrt: raíz, raíz de, raíz cuadrada, raíz cuadrada de, la raíz de, la raíz cuadrada de
# A share takes an article: «el 73 %». A word before it would pass for a label, so `or` and `not` list those pairs.
about: >-
  aproximadamente, aproximadamente el, aproximadamente un, aprox., aprox, el, un, unos, alrededor de, alrededor del,
  en torno a, en torno al
percent: por ciento, por cien, porciento
twice: doble, dos veces, repetido, raíz doble, multiplicidad 2, con multiplicidad 2, de multiplicidad 2
pc: CP
span: gen
components: componente, componentes, componente principal, componentes principales
one: uno, una, un componente, una sola, uno solo, solo una, solo uno
two: dos
three: tres
four: cuatro
five: cinco
six: seis
seven: siete
eight: ocho
nine: nueve
ten: diez
or: o, o el, o un
then: luego, después
not: >-
  no, no es única, no es único, no lo es, no el, no un, no es el, no es un, menos el, menos un,
  menos de un, más de un
