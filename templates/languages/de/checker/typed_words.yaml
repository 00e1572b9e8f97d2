and: und, sowie
sqrt: Wurzel aus, Wurzel von, Wurzel, Quadratwurzel aus, Quadratwurzel von, Quadratwurzel
about: etwa, ungefähr, ungefaehr, rund, circa, zirka, ca., ca, z. B., z.B., zum Beispiel
percent: Prozent, Prozent der Varianz, Prozent der Gesamtvarianz, % der Varianz, % der Gesamtvarianz
twice: zweimal, zweifach, doppelt
pc: HK
span: Spann, Lin
components: Komponenten, Komponente, Hauptkomponenten, Hauptkomponente
one: eins, eine, ein, einer, nur eine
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
