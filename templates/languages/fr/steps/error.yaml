title: Erreur de reconstitution
question:
  unscaled:
    divided:
      one: >-
        Calculez l’erreur de reconstitution à partir de CP1 seule : la somme des carrés des erreurs sur toutes les données, divisée par ${divisor}$.
      other: >-
        Calculez l’erreur de reconstitution à partir des {count} premières composantes : la somme des carrés des
        erreurs sur toutes les données, divisée par ${divisor}$.
    undivided:
      one: >-
        Calculez l’erreur de reconstitution à partir de CP1 seule : la somme des carrés des erreurs sur toutes les données.
      other: >-
        Calculez l’erreur de reconstitution à partir des {count} premières composantes : la somme des carrés des
        erreurs sur toutes les données.
    as_variance:
      one: >-
        Calculez l’erreur de reconstitution à partir de CP1 seule : la somme des carrés des erreurs sur toutes les données, divisée comme pour une variance.
      other: >-
        Calculez l’erreur de reconstitution à partir des {count} premières composantes : la somme des carrés des
        erreurs sur toutes les données, divisée comme pour une variance.
  standardized:
    divided:
      one: >-
        Calculez l’erreur de reconstitution à partir de CP1 seule : la somme des carrés des erreurs sur toutes
        les données centrées réduites, divisée par ${divisor}$.
      other: >-
        Calculez l’erreur de reconstitution à partir des {count} premières composantes : la somme des carrés des
        erreurs sur toutes les données centrées réduites, divisée par ${divisor}$.
    undivided:
      one: >-
        Calculez l’erreur de reconstitution à partir de CP1 seule : la somme des carrés des erreurs sur toutes
        les données centrées réduites.
      other: >-
        Calculez l’erreur de reconstitution à partir des {count} premières composantes : la somme des carrés des
        erreurs sur toutes les données centrées réduites.
    as_variance:
      one: >-
        Calculez l’erreur de reconstitution à partir de CP1 seule : la somme des carrés des erreurs sur toutes
        les données centrées réduites, divisée comme pour une variance.
      other: >-
        Calculez l’erreur de reconstitution à partir des {count} premières composantes : la somme des carrés des
        erreurs sur toutes les données centrées réduites, divisée comme pour une variance.
hint: Ce que perd une reconstitution, c’est la variance des composantes écartées.
solution:
  method: >-
    Ce qui manque à la reconstitution est exactement la dispersion le long des composantes écartées. L’erreur
    est donc la somme de leurs valeurs propres.
