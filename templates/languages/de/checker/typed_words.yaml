and: und, sowie
sqrt: Wurzel aus, Wurzel von, Wurzel, Quadratwurzel aus, Quadratwurzel von, Quadratwurzel
about: etwa, ungefähr, ungefaehr, rund, circa, zirka, ca., ca
percent: Prozent
twice: zweimal, zweifach, doppelt
pc: HK
span: Spann
components: Komponenten, Komponente, Hauptkomponenten, Hauptkomponente
one: eins, eine
two: zwei
three: drei
four: vier
five: fünf, fuenf
six: sechs
seven: sieben
eight: acht
nine: neun
ten: zehn
or: oder, bzw., bzw
then: dann, danach
not: nicht
