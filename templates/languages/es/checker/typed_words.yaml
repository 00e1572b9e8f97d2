and: y
sqrt: raíz, raíz de, raíz cuadrada, raíz cuadrada de
about: aproximadamente, aprox, unos, alrededor de, alrededor del, en torno a, en torno al
percent: por ciento
twice: doble, dos veces
pc: CP
components: componente, componentes, componente principal, componentes principales
one: uno, una, un
two: dos
three: tres
four: cuatro
five: cinco
six: seis
seven: siete
eight: ocho
nine: nueve
ten: diez
or: o
then: luego, después
not: 'no'
