title: Part conservée
question:
  one: Quelle part de la variance totale CP1 conserve-t-elle à elle seule ?
  other: Quelle part de la variance totale les {count} premières composantes conservent-elles ensemble ?
hint: >-
  Additionnez les valeurs propres des composantes retenues, et divisez par la somme de toutes les valeurs propres.
mistakes:
  wrong-total: >-
    C’est la part d’autres composantes. Additionnez les valeurs propres de toutes celles qui sont retenues, et
    d’elles seules.
solution:
  method:
    one: On divise la plus grande valeur propre par la somme de toutes, qui vaut ${total}$.
    other: >-
      On divise la somme des {count} plus grandes valeurs propres par la somme de toutes, qui vaut ${total}$.
