format: 1
id: labyrinthe
title: {fr: Sortir d'un labyrinthe, en: Finding the way out of a maze}

questions:
  - func: place_depart
    picture: maze
    via: lab_apres_place_depart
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
          - args: [[[1, 1, 1, 3], [0, 0, 1, 0]]]
          - args: [[[0], [0], [1], [0], [3]]]

  - func: est_valide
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
          - args: [1500, 2500, 1501, 2501]
    mistakes:
      - name: {fr: Une ligne ou une colonne de trop, en: One row or column too many}
        hint:
          fr: Dans un labyrinthe de 3 lignes, quel est le numéro de la dernière ?
          en: In a maze of 3 rows, what is the number of the last one?
        code: |
          func est_valide(i, j, n, m int) bool { return 0 <= i && i <= n && 0 <= j && j <= m }
      - name: &negatifs {fr: Indices négatifs acceptés, en: Negative indices accepted}
        hint: &negatifs_indice
          fr: On peut aussi sortir du labyrinthe par le haut ou par la gauche.
          en: One can also leave the maze at the top or on the left.
        code: |
          func est_valide(i, j, n, m int) bool { return i < n && j < m }
      - name: *negatifs
        hint: *negatifs_indice
        code: |
          func est_valide(i, j, n, m int) bool { return 0 <= i && i < n && j < m }
      - name: {fr: Ligne 0 et colonne 0 refusées, en: Row 0 and column 0 refused}
        hint:
          fr: Quelles sont les coordonnées du coin en haut à gauche ?
          en: What are the coordinates of the top left corner?
        code: |
          func est_valide(i, j, n, m int) bool { return 0 < i && i < n && 0 < j && j < m }
      - name: {fr: Dernière ligne et dernière colonne refusées, en: Last row and column refused}
        hint:
          fr: Essayez votre condition sur le coin en bas à droite.
          en: Try your condition on the bottom right corner.
        code: |
          func est_valide(i, j, n, m int) bool { return 0 <= i && i < n-1 && 0 <= j && j < m-1 }
      - name: &n_et_m {fr: n et m confondus, en: n and m mixed up}
        hint: &n_et_m_indice
          fr: Lequel de n et de m compte les lignes ? Lequel de i et de j en désigne une ?
          en: Which of n and m counts the rows? Which of i and j picks one?
        code: |
          func est_valide(i, j, n, m int) bool { return 0 <= i && i < m && 0 <= j && j < n }
      - name: *n_et_m
        hint: *n_et_m_indice
        code: |
          func est_valide(i, j, n, m int) bool { return 0 <= i && i < n && 0 <= j && j < n }
      - name: {fr: « ou » à la place de « et », en: “Or” in place of “and”}
        hint:
          fr: Suffit-il que la ligne existe pour que la case existe ?
          en: Is it enough for the row to exist for the cell to exist?
        code: |
          func est_valide(i, j, n, m int) bool { return 0 <= i && i < n || 0 <= j && j < m }

  - func: depart
    picture: maze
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
          - args: [[[3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]]]
          - args: [[[3], [0], [0], [0], [0], [0], [0], [0], [0], [0], [0], [2]]]
        generate: {from: long_couloir, count: 2}
      - name: &autres {fr: autres labyrinthes, en: other mazes}
        points: 0.5
        hidden: true
        cases:
          - args: [[[1, 1, 1, 2, 1], [3, 0, 0, 0, 1], [1, 1, 1, 1, 1]]]
          - args: [[[1, 1, 1], [1, 0, 1], [1, 0, 2], [1, 0, 1], [1, 3, 1]]]
          - args: [[[1, 3, 0, 1, 1], [1, 1, 0, 0, 1], [1, 1, 1, 0, 1], [1, 1, 2, 0, 1]]]
        generate: {from: labyrinthe_au_hasard, count: 1}
    mistakes:
      - name: {fr: Ligne et colonne échangées, en: Row and column swapped}
        hint:
          fr: Vous trouvez la bonne case. Dans quel ordre l'énoncé écrit-il ses coordonnées ?
          en: You find the right cell. In what order does the statement write its coordinates?
        code: |
          func depart(lab [][]int) [2]int {
            for i, ligne := range lab {
              for j, c := range ligne {
                if c == entree { return [2]int{j, i} }
              }
            }
            return [2]int{-1, -1}
          }
      - name: {fr: L'arrivée prise pour le départ, en: The exit taken for the start}
        hint:
          fr: Quelles valeurs d'une case votre condition laisse-t-elle passer ?
          en: Which values of a cell does your condition let through?
        code: |
          func depart(lab [][]int) [2]int {
            for i, ligne := range lab {
              for j, c := range ligne {
                if c >= entree { return [2]int{i, j} }
              }
            }
            return [2]int{-1, -1}
          }

  - func: nb_cases_vides
    picture: maze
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
          - args: [[[0], [2], [0], [3], [0], [1], [1], [0], [1], [1], [0], [0]]]
          - args: [[[0, 1, 3, 0, 0, 2, 1, 1, 0, 0, 1, 0]]]
          - args: [[[0, 2, 0, 0], [0, 1, 1, 3]]]
          - args: [[[0, 1, 0], [2, 3, 0], [0, 1, 0]]]
        generate: {from: long_couloir, count: 2}
      - name: *autres
        points: 0.75
        hidden: true
        cases:
          - args: [[[1, 1, 1], [1, 2, 1], [1, 0, 1], [1, 3, 1], [1, 1, 1]]]
          - args: [[[0, 1, 0, 1, 0], [0, 2, 0, 3, 0], [0, 1, 1, 1, 0]]]
        generate: {from: labyrinthe_au_hasard, count: 1}
    mistakes:
      - name: {fr: Le départ et l'arrivée oubliés, en: Start and exit left out}
        hint:
          fr: Il vous manque toujours deux cases. Relisez ce que l'énoncé appelle une case vide.
          en: You are always two cells short. Read again what the statement calls an empty cell.
        code: |
          func nb_cases_vides(lab [][]int) (nb int) {
            for _, ligne := range lab {
              for _, c := range ligne {
                if c == vide { nb++ }
              }
            }
            return nb
          }
      - name: {fr: Le départ ou l'arrivée oublié, en: Start or exit left out}
        hint:
          fr: Il vous manque toujours une case. Quelles valeurs comptez-vous ?
          en: You are always one cell short. Which values do you count?
        code: |
          func nb_cases_vides(lab [][]int) (nb int) {
            for _, ligne := range lab {
              for _, c := range ligne {
                if c == vide || c == sortie { nb++ }
              }
            }
            return nb
          }
      - name: {fr: Compteur remis à zéro, en: Counter reset}
        hint:
          fr: Seule la dernière ligne est comptée. Que devient le compteur d'une ligne à la suivante ?
          en: Only the last row is counted. What becomes of the counter from one row to the next?
        code: |
          func nb_cases_vides(lab [][]int) (nb int) {
            for _, ligne := range lab {
              nb = 0
              for _, c := range ligne {
                if c != mur { nb++ }
              }
            }
            return nb
          }
      - name: {fr: Labyrinthe supposé carré, en: Maze taken to be square}
        hint:
          fr: Que mesure len(lab) ? Est-ce aussi la longueur d'une ligne ?
          en: What does len(lab) measure? Is that the length of a row too?
        code: |
          func nb_cases_vides(lab [][]int) (nb int) {
            for i := range lab {
              for j := range lab {
                if lab[i][j] != mur { nb++ }
              }
            }
            return nb
          }

  - func: voisines
    picture: maze
    order: any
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
        generate: {from: bout_de_couloir, count: 2}
      - name: *non_carres
        hidden: true
        cases:
          - args: [0, 2, [[0, 0, 0, 0]]]
          - args: [2, 0, [[0], [0], [0], [0]]]
          - args: [1, 3, [[1, 1, 1, 0, 1], [1, 1, 4, 4, 0]]]
          - args: [3, 1, [[1, 1], [1, 1], [1, 4], [0, 4], [1, 0]]]
          - args: [0, 3, [[1, 1, 0, 0], [1, 1, 1, 3]]]
          - args: [0, 1, [[0, 3, 0]]]
          - args: [3, 0, [[1, 1], [1, 1], [0, 1], [0, 3]]]
        generate: {from: case_au_hasard, count: 2}
    mistakes:
      - name: {fr: Le départ et l'arrivée écartés, en: Start and exit ruled out}
        hint:
          fr: Une case où l'on peut aller contient-elle toujours 0 ?
          en: Does a cell that one can go to always hold 0?
        code: |
          func voisines(i, j int, lab [][]int) (libres [][2]int) {
            for _, c := range [][2]int{{i - 1, j}, {i + 1, j}, {i, j - 1}, {i, j + 1}} {
              if est_valide(c[0], c[1], len(lab), len(lab[0])) && lab[c[0]][c[1]] == vide {
                libres = append(libres, c)
              }
            }
            return libres
          }
      - name: {fr: Cases visitées gardées, en: Visited cells kept}
        hint:
          fr: Les murs ne sont pas les seules cases à écarter.
          en: Walls are not the only cells to rule out.
        code: |
          func voisines(i, j int, lab [][]int) (libres [][2]int) {
            for _, c := range [][2]int{{i - 1, j}, {i + 1, j}, {i, j - 1}, {i, j + 1}} {
              if est_valide(c[0], c[1], len(lab), len(lab[0])) && lab[c[0]][c[1]] != mur {
                libres = append(libres, c)
              }
            }
            return libres
          }
      - name: {fr: Diagonales comptées, en: Diagonals counted}
        hint:
          fr: Deux cases qui ne se touchent que par un coin sont-elles voisines, ici ?
          en: Are two cells that touch only at a corner neighbours, here?
        code: |
          func voisines(i, j int, lab [][]int) (libres [][2]int) {
            for _, c := range [][2]int{{i - 1, j - 1}, {i - 1, j}, {i - 1, j + 1}, {i, j - 1}, {i, j + 1}, {i + 1, j - 1}, {i + 1, j}, {i + 1, j + 1}} {
              if est_valide(c[0], c[1], len(lab), len(lab[0])) && lab[c[0]][c[1]] != mur && lab[c[0]][c[1]] != visitee {
                libres = append(libres, c)
              }
            }
            return libres
          }
      - name: {fr: Une seule voisine, en: Only one neighbour}
        hint:
          fr: Une fois une voisine trouvée, votre code examine-t-il encore les autres côtés ?
          en: Once it has found a neighbour, does your code still look at the other sides?
        code: |
          func voisines(i, j int, lab [][]int) (libres [][2]int) {
            for _, c := range [][2]int{{i - 1, j}, {i + 1, j}, {i, j - 1}, {i, j + 1}} {
              if est_valide(c[0], c[1], len(lab), len(lab[0])) && lab[c[0]][c[1]] != mur && lab[c[0]][c[1]] != visitee {
                libres = append(libres, c)
              }
            }
            return libres[:min(1, len(libres))]
          }
      - name: {fr: Ligne 0 et colonne 0 oubliées, en: Row 0 and column 0 missed}
        hint:
          fr: Une voisine peut se trouver sur le bord du haut, ou sur celui de gauche.
          en: A neighbour may lie on the top border, or on the left one.
        code: |
          func voisines(i, j int, lab [][]int) (libres [][2]int) {
            for _, c := range [][2]int{{i - 1, j}, {i + 1, j}, {i, j - 1}, {i, j + 1}} {
              if est_valide(c[0], c[1], len(lab), len(lab[0])) && c[0] >= min(i, 1) && c[1] >= min(j, 1) && lab[c[0]][c[1]] != mur && lab[c[0]][c[1]] != visitee {
                libres = append(libres, c)
              }
            }
            return libres
          }
      - name: {fr: Tranche déjà remplie de zéros, en: Slice already filled with zeros}
        hint:
          fr: Que contient votre tranche juste après make, avant le premier append ?
          en: What does your slice hold just after make, before the first append?
        code: |
          func voisines(i, j int, lab [][]int) (libres [][2]int) {
            libres = make([][2]int, 4)
            for _, c := range [][2]int{{i - 1, j}, {i + 1, j}, {i, j - 1}, {i, j + 1}} {
              if est_valide(c[0], c[1], len(lab), len(lab[0])) && lab[c[0]][c[1]] != mur && lab[c[0]][c[1]] != visitee {
                libres = append(libres, c)
              }
            }
            return libres
          }

  - func: reponse_voisines
    order: any
    carry: false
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
    hint:
      fr: Barrez au crayon les cases visitées. Au fond d'une impasse, on dépile une case à la fois, jusqu'à en retrouver une qui ait une voisine libre.
      en: Cross out the visited cells with a pencil. At a dead end, pop one cell at a time until the top one has a free neighbour.
    tests:
      - name: *a_la_main
        points: 2
        hidden: true
        cases: [{args: []}]

  # A search that forgets to mark its cells never ends, and never repeats a state either, since
  # its path grows. In each test, a small maze or a few have a small budget, which stops it early.
  - func: solution
    strict: false
    picture: maze
    check: est_le_chemin
    hint:
      fr: Le chemin contient le départ et l'arrivée, et aucune impasse. Marquez chaque case où vous passez, mais reconnaissez l'arrivée avant de la marquer.
      en: The path holds the start and the exit, and no dead end. Mark each cell that you go through, but recognise the exit before you mark it.
    tests:
      - name: *exemples
        cases:
          - {args: [*lab3], steps: &petit_budget 100000}
          - {args: [*lab2]}
          - {args: [*lab1]}
      - name: {fr: couloirs dans tous les sens, en: corridors in every direction}
        cases:
          - args: [[[2, 3]]]
          - {args: [[[0, 3, 0, 0, 2]]], steps: *petit_budget}
          - {args: [[[3], [0], [2], [0]]], steps: *petit_budget}
          - args: [[[2, 0, 0, 0], [1, 1, 1, 0], [3, 1, 1, 0], [0, 0, 0, 0], [1, 1, 1, 1]]]
          - args: [[[3, 0, 0, 0, 2], [1, 1, 1, 1, 0]]]
          - args: [[[3, 0], [1, 2]]]
          - args: [[[1, 1, 1], [0, 0, 3], [1, 2, 1]]]
          # A wide maze and a tall one, where a badly numbered cell passes for another.
          - args: [[[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3], [2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]]]
          - args: [[[0, 2], [0, 1], [3, 1]]]
        generate: {from: long_couloir, count: 2}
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
            steps: *petit_budget
          - args:
              - [[1, 1, 0, 1, 1],
                 [1, 1, 0, 1, 1],
                 [0, 0, 2, 0, 3],
                 [1, 1, 0, 1, 1],
                 [1, 1, 0, 1, 1]]
            steps: *petit_budget
          - args:
              - [[1, 1, 0, 1, 1],
                 [1, 1, 0, 1, 1],
                 [0, 0, 2, 0, 0],
                 [1, 1, 0, 1, 1],
                 [1, 1, 3, 1, 1]]
            steps: *petit_budget
          - args:
              - [[1, 1, 0, 1, 1],
                 [1, 1, 0, 1, 1],
                 [3, 0, 2, 0, 0],
                 [1, 1, 0, 1, 1],
                 [1, 1, 0, 1, 1]]
            steps: *petit_budget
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
          # Going there and back takes more moves than the maze has cells.
          - args: [[[3, 2, 0, 0, 0]]]
          - args: [[[0, 0, 0, 2, 3]]]
      # The two combs fork after 3, 5 and 7 cells, where append has room to spare.
      - name: *autres
        points: 2
        hidden: true
        cases:
          - args:
              - [[2, 0, 0, 0, 0, 0, 0, 3],
                 [1, 1, 0, 1, 0, 1, 0, 1]]
            steps: *petit_budget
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
    mistakes:
      - name: {fr: Le départ manque au chemin, en: The start is missing from the path}
        hint:
          fr: Tout est juste sauf le début. Que contient le chemin avant le premier pas ?
          en: All is right but the beginning. What does the path hold before the first step?
        code: |
          func solution(lab [][]int) [][2]int {
            chemin := [][2]int{depart(lab)}
            for c := chemin[0]; lab[c[0]][c[1]] != sortie; c = chemin[len(chemin)-1] {
              lab[c[0]][c[1]] = visitee
              if v := voisines(c[0], c[1], lab); len(v) > 0 { chemin = append(chemin, v[0]) } else { chemin = chemin[:len(chemin)-1] }
            }
            return chemin[1:]
          }
      - name: {fr: L'arrivée manque au chemin, en: The exit is missing from the path}
        hint:
          fr: Tout est juste sauf la fin. Que se passe-t-il au dernier pas ?
          en: All is right but the end. What happens at the last step?
        code: |
          func solution(lab [][]int) [][2]int {
            chemin := [][2]int{depart(lab)}
            for c := chemin[0]; lab[c[0]][c[1]] != sortie; c = chemin[len(chemin)-1] {
              lab[c[0]][c[1]] = visitee
              if v := voisines(c[0], c[1], lab); len(v) > 0 { chemin = append(chemin, v[0]) } else { chemin = chemin[:len(chemin)-1] }
            }
            return chemin[:len(chemin)-1]
          }
      - name: {fr: Chemin à l'envers, en: Path backwards}
        hint:
          fr: Ce sont les bonnes cases. Par laquelle le chemin doit-il commencer ?
          en: These are the right cells. Which one must the path begin with?
        code: |
          import "slices"

          func solution(lab [][]int) [][2]int {
            chemin := [][2]int{depart(lab)}
            for c := chemin[0]; lab[c[0]][c[1]] != sortie; c = chemin[len(chemin)-1] {
              lab[c[0]][c[1]] = visitee
              if v := voisines(c[0], c[1], lab); len(v) > 0 { chemin = append(chemin, v[0]) } else { chemin = chemin[:len(chemin)-1] }
            }
            slices.Reverse(chemin)
            return chemin
          }
      - name: {fr: Pas de retour en arrière, en: No backtracking}
        hint:
          fr: Votre chemin s'arrête au fond d'une impasse. Que ferait-on alors, à pied ?
          en: Your path stops at a dead end. What would you do there, on foot?
        code: |
          func solution(lab [][]int) [][2]int {
            chemin := [][2]int{depart(lab)}
            for c := chemin[0]; lab[c[0]][c[1]] != sortie; c = chemin[len(chemin)-1] {
              lab[c[0]][c[1]] = visitee
              if v := voisines(c[0], c[1], lab); len(v) > 0 { chemin = append(chemin, v[0]) } else { break }
            }
            return chemin
          }
