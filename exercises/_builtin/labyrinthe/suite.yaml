format: 1
id: labyrinthe
title: {fr: Sortir d'un labyrinthe, en: Finding the way out of a maze}

questions:
  - func: place_depart
    via: lab_apres_place_depart
    steps: 10000
    hint:
      fr: Une seule affectation suffit, dans le paramètre lab. On donne la ligne, puis la colonne, en comptant à partir de 0.
      en: One assignment is enough, to the parameter lab. The row comes first, then the column, both counted from 0.
    tests:
      - name: &exemples {fr: exemples de l'énoncé, en: the statement's examples}
        cases:
          - args:
              - [[1, 1, 1, 1, 1, 1, 1],
                 [1, 0, 0, 0, 0, 0, 1],
                 [1, 1, 1, 1, 1, 0, 1],
                 [1, 0, 1, 0, 0, 0, 1],
                 [1, 0, 1, 0, 1, 0, 1],
                 [1, 0, 0, 0, 1, 0, 1],
                 [1, 1, 1, 1, 1, 3, 1]]
          - args: [[[1, 1, 0], [1, 0, 0], [1, 1, 3]]]

  - func: est_valide
    steps: 10000
    hint:
      fr: Il y a quatre bords à ne pas franchir. Quels sont les numéros de la première et de la dernière ligne ? Et ceux des colonnes ?
      en: There are four borders not to cross. What are the numbers of the first and of the last row? And those of the columns?
    tests:
      - name: *exemples
        points: 0.5
        cases:
          - {args: [5, 2, 10, 10], want: true}
          - {args: [-3, 4, 10, 10], want: false}
      - name: {fr: de part et d'autre de chaque bord, en: on either side of each border}
        points: 0.75
        cases:
          - args: [0, 0, 1, 1]
          - args: [2, 2, 3, 3]
          - args: [-1, 1, 3, 3]
          - args: [1, -1, 3, 3]
          - args: [3, 1, 3, 3]
          - args: [1, 3, 3, 3]
          - args: [-1, -1, 3, 3]
          - args: [3, 3, 3, 3]
      - name: &non_carres {fr: labyrinthes non carrés, en: mazes that are not square}
        points: 0.75
        hidden: true
        cases:
          - args: [1, 12, 2, 13]
          - args: [12, 1, 13, 2]
          - args: [2, 0, 2, 13]
          - args: [0, 2, 13, 2]
          - args: [0, 14, 2, 13]
          - args: [14, 0, 13, 2]
          - args: [0, -2, 2, 13]

  - func: depart
    steps: 10000
    hint:
      fr: Le départ peut être n'importe où, et il n'y a pas toujours autant de lignes que de colonnes. La ligne se donne en premier.
      en: The start may be anywhere, and there are not always as many rows as columns. The row comes first.
    tests:
      - name: *exemples
        points: 0.5
        cases:
          - want: [1, 0]
            args:
              - &lab2
                [[1, 1, 1, 1, 1, 1, 1],
                 [2, 0, 0, 0, 0, 0, 1],
                 [1, 1, 1, 1, 1, 0, 1],
                 [1, 0, 1, 0, 0, 0, 1],
                 [1, 0, 1, 0, 1, 0, 1],
                 [1, 0, 0, 0, 1, 0, 1],
                 [1, 1, 1, 1, 1, 3, 1]]
          - want: [5, 0]
            args:
              - &lab1
                [[1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1],
                 [1, 0, 0, 0, 1, 0, 1, 0, 1, 0, 1],
                 [1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1],
                 [1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1],
                 [1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1],
                 [2, 0, 1, 0, 0, 0, 1, 0, 1, 0, 3],
                 [1, 1, 1, 1, 1, 1, 1, 0, 1, 0, 1],
                 [1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1],
                 [1, 0, 1, 0, 1, 0, 1, 1, 1, 0, 1],
                 [1, 0, 1, 1, 1, 0, 1, 0, 0, 0, 1],
                 [1, 0, 0, 0, 0, 0, 1, 1, 0, 1, 1]]
      - name: {fr: départ n'importe où, en: the start anywhere}
        cases:
          - args: [[[2, 0], [1, 3]]]
          - args: [[[3, 0, 2]]]
          - args: [[[3], [0], [2]]]
          - args: [[[1, 3, 1], [1, 2, 1], [1, 0, 1]]]
          - args: [[[3, 0, 0, 0], [1, 1, 1, 2]]]
          - args: [[[3, 1], [0, 1], [0, 1], [0, 2]]]
      - name: &autres {fr: autres labyrinthes, en: other mazes}
        points: 0.5
        hidden: true
        cases:
          - args: [[[1, 1, 1, 2, 1], [3, 0, 0, 0, 1], [1, 1, 1, 1, 1]]]
          - args: [[[1, 1, 1], [1, 0, 1], [1, 0, 2], [1, 0, 1], [1, 3, 1]]]
          - args: [[[1, 3, 0, 1, 1], [1, 1, 0, 0, 1], [1, 1, 1, 0, 1], [1, 1, 2, 0, 1]]]
        generate: {from: labyrinthe_au_hasard, count: 1}

  - func: nb_cases_vides
    steps: 10000
    hint:
      fr: Le départ et l'arrivée comptent aussi. Vos boucles passent-elles par toutes les cases quand le labyrinthe n'est pas carré ?
      en: The start and the exit count too. Do your loops reach every cell when the maze is not square?
    tests:
      - name: *exemples
        points: 0.5
        cases:
          - want: 10
            args:
              - &lab3
                [[1, 1, 1, 1, 1, 1],
                 [2, 0, 0, 0, 0, 3],
                 [1, 0, 1, 0, 1, 1],
                 [1, 1, 1, 0, 0, 1]]
          - {args: [*lab2], want: 19}
          - {args: [*lab1], want: 58}
      - name: {fr: labyrinthes sans mur d'enceinte, en: mazes with no outer wall}
        points: 0.75
        cases:
          - args: [[[2, 3]]]
          - args: [[[0], [2], [0], [3], [0]]]
          - args: [[[0, 2, 0, 0], [0, 1, 1, 3]]]
          - args: [[[0, 1, 0], [2, 3, 0], [0, 1, 0]]]
      - name: *autres
        points: 0.75
        hidden: true
        cases:
          - args: [[[1, 1, 1], [1, 2, 1], [1, 0, 1], [1, 3, 1], [1, 1, 1]]]
          - args: [[[0, 1, 0, 1, 0], [0, 2, 0, 3, 0], [0, 1, 1, 1, 0]]]
        generate: {from: labyrinthe_au_hasard, count: 1}

  - func: voisines
    order: any
    steps: 10000
    hint:
      fr: Il y a quatre candidates. Vérifiez qu'une case existe avant de lire ce qu'elle contient, puis demandez-vous quelles valeurs l'excluent.
      en: There are four candidates. Make sure that a cell exists before you read it, then ask yourself which values rule it out.
    tests:
      - name: *exemples
        cases:
          - {args: [1, 1, [[1, 1, 1], [4, 0, 0], [1, 0, 1]]], want: [[2, 1], [1, 2]]}
          - {args: [0, 1, [[4, 0, 1], [1, 0, 0], [1, 0, 1]]], want: [[1, 1]]}
      - name: {fr: "murs, cases visitées, départ et arrivée", en: "walls, visited cells, start and exit"}
        cases:
          - args: [1, 1, [[0, 0, 0], [0, 0, 0], [0, 0, 0]]]
          - args: [1, 1, [[0, 1, 0], [1, 0, 1], [0, 1, 0]]]
          - args: [1, 1, [[0, 4, 0], [4, 4, 4], [0, 4, 0]]]
          - args: [1, 1, [[1, 2, 1], [1, 4, 3], [1, 1, 1]]]
          - args: [1, 1, [[1, 3, 1], [2, 0, 1], [1, 1, 1]]]
          - args: [1, 1, [[1, 1, 1], [3, 0, 2], [1, 1, 1]]]
          - args: [1, 1, [[1, 1, 1], [1, 0, 1], [1, 2, 1]]]
          - args: [1, 1, [[1, 1, 1], [1, 2, 1], [1, 3, 1]]]
      - name: {fr: bords et coins, en: borders and corners}
        cases:
          - args: [0, 0, [[0]]]
          - args: [0, 0, [[0, 0], [0, 0]]]
          - args: [1, 1, [[0, 0], [0, 0]]]
          - args: [0, 2, [[0, 0, 0], [0, 0, 0], [0, 0, 0]]]
          - args: [2, 0, [[0, 0, 0], [0, 0, 0], [0, 0, 0]]]
      - name: *non_carres
        hidden: true
        cases:
          - args: [0, 2, [[0, 0, 0, 0]]]
          - args: [2, 0, [[0], [0], [0], [0]]]
          - args: [1, 3, [[1, 1, 1, 0, 1], [1, 1, 4, 4, 0]]]
          - args: [3, 1, [[1, 1], [1, 1], [1, 4], [0, 4], [1, 0]]]
          - args: [0, 3, [[1, 1, 0, 0], [1, 1, 1, 3]]]
          - args: [3, 0, [[1, 1], [1, 1], [0, 1], [0, 3]]]
        generate: {from: case_au_hasard, count: 2}

  - func: reponse_voisines
    order: any
    carry: false
    steps: 10000
    hint:
      fr: Repérez la case (1, 2) sur la grille, puis examinez un à un ses quatre côtés.
      en: Find cell (1, 2) on the grid, then look across each of its four sides in turn.
    tests:
      - name: &a_la_main {fr: réponse trouvée à la main, en: answer worked by hand}
        hidden: true
        cases: [{args: []}]

  - func: trace_lab3
    check: est_la_trace
    carry: false
    steps: 10000
    hint:
      fr: Barrez au crayon les cases visitées. Au fond d'une impasse, on dépile une case à la fois, jusqu'à en retrouver une qui ait une voisine libre.
      en: Cross out the visited cells with a pencil. At a dead end, pop one cell at a time until the top one has a free neighbour.
    tests:
      - name: *a_la_main
        points: 2
        hidden: true
        cases: [{args: []}]

  - func: solution
    check: est_le_chemin
    steps: 20000
    hint:
      fr: Le chemin contient le départ et l'arrivée, et aucune impasse. Marquez chaque case où vous passez, mais reconnaissez l'arrivée avant de la marquer.
      en: The path holds the start and the exit, and no dead end. Mark each cell that you go through, but recognise the exit before you mark it.
    tests:
      - name: *exemples
        steps: 60000
        cases:
          - args: [*lab3]
          - args: [*lab2]
          - args: [*lab1]
      - name: {fr: couloirs dans tous les sens, en: corridors in every direction}
        cases:
          - args: [[[2, 3]]]
          - args: [[[0, 3, 0, 0, 2]]]
          - args: [[[3], [0], [2], [0]]]
          - args: [[[2, 0, 0, 0], [1, 1, 1, 0], [3, 1, 1, 0], [0, 0, 0, 0], [1, 1, 1, 1]]]
          - args: [[[3, 0, 0, 0, 2], [1, 1, 1, 1, 0]]]
      # Whichever direction a search prefers, one of these sends it the wrong way.
      - name: {fr: impasses, en: dead ends}
        points: 2
        cases:
          - args:
              - [[1, 1, 3, 1, 1],
                 [1, 1, 0, 1, 1],
                 [0, 0, 2, 0, 0],
                 [1, 1, 0, 1, 1],
                 [1, 1, 0, 1, 1]]
          - args:
              - [[1, 1, 0, 1, 1],
                 [1, 1, 0, 1, 1],
                 [0, 0, 2, 0, 3],
                 [1, 1, 0, 1, 1],
                 [1, 1, 0, 1, 1]]
          - args:
              - [[1, 1, 0, 1, 1],
                 [1, 1, 0, 1, 1],
                 [0, 0, 2, 0, 0],
                 [1, 1, 0, 1, 1],
                 [1, 1, 3, 1, 1]]
          - args:
              - [[1, 1, 0, 1, 1],
                 [1, 1, 0, 1, 1],
                 [3, 0, 2, 0, 0],
                 [1, 1, 0, 1, 1],
                 [1, 1, 0, 1, 1]]
          - args:
              - [[1, 1, 2, 1, 1],
                 [1, 1, 0, 1, 1],
                 [3, 0, 0, 0, 0],
                 [1, 1, 1, 1, 0]]
          - args:
              - [[1, 1, 2, 1, 1],
                 [1, 1, 0, 1, 1],
                 [0, 0, 0, 0, 3],
                 [0, 1, 1, 1, 1]]
      # The two combs fork after 3, 5 and 7 cells, where append has room to spare.
      - name: *autres
        points: 2
        hidden: true
        cases:
          - args:
              - [[2, 0, 0, 0, 0, 0, 0, 3],
                 [1, 1, 0, 1, 0, 1, 0, 1]]
          - args:
              - [[2, 1],
                 [0, 1],
                 [0, 0],
                 [0, 1],
                 [0, 0],
                 [0, 1],
                 [0, 0],
                 [3, 1]]
          - args:
              - [[0, 1, 0, 1, 0, 1, 0],
                 [0, 0, 0, 0, 0, 0, 0],
                 [0, 1, 1, 2, 1, 0, 1],
                 [1, 3, 0, 0, 1, 1, 1]]
          - args:
              - [[0, 0, 1, 1],
                 [1, 0, 1, 3],
                 [0, 0, 1, 0],
                 [1, 0, 2, 0],
                 [0, 0, 1, 1],
                 [1, 0, 1, 1],
                 [0, 0, 1, 1]]
        generate: {from: labyrinthe_au_hasard, count: 2}
