language: fr
name: Nom
student: N° d’étudiant
version: Sujet {code}
sheet: Code de la feuille {code}
answer: Réponse
one_mark: "[{marks} point]"
marks: "[{marks} points]"
page: Page {page} sur {pages}
open_all: Tout déplier
close_all: Tout replier
contents: Sommaire
