title: Séparation des classes
hint: Projetez les points sur chaque composante tour à tour, et regardez si les classes s’y chevauchent.
question: Sur quelle composante peut-on séparer les deux classes en comparant les scores à un seul seuil ?
options:
  first: sur CP1 seulement
  second: sur CP2 seulement
  neither: sur aucune des deux
solution:
  first: >-
    Les classes occupent les deux extrémités du nuage. Projetées sur CP1, elles restent séparées ; sur CP2, elles
    se mélangent.
  second: >-
    Les classes s’étendent côte à côte le long du nuage. Projetées sur CP1, elles se mélangent ; sur CP2, elles
    restent séparées.
  neither: Les classes se mélangent dans la longueur du nuage comme dans sa largeur.
  moral: >-
    L’ACP ne tient pas compte des classes : la direction de plus grande variance ne les sépare donc pas forcément.
