format: 1
id: soupe_de_nombres
title: {fr: La soupe de nombres, en: Number soup}

questions:
  - func: reponse_v
    carry: false
    hint:
      fr: Le premier indice choisit la ligne, le second la colonne, et tous deux partent de 0.
      en: The first index picks the row, the second the column, and both start at 0.
    tests:
      - name: &a_la_main {fr: réponse trouvée à la main, en: answer worked by hand}
        hidden: true
        cases: [{args: []}]

  # A case is n, m, the cards, and how many boards to draw.
  - func: plateau_init
    via: plateau_init_plusieurs_fois
    check: sont_tires_au_hasard
    hint:
      fr: Mélangez tout le paquet, puis distribuez-le sans reprendre deux fois le même indice. Chaque ligne a besoin de sa propre tranche.
      en: Shuffle the whole deck, then deal it without using an index twice. Each row needs a slice of its own.
    tests:
      - name: &exemples {fr: exemples de l'énoncé, en: the statement's examples}
        points: 0.5
        cases:
          - args: [2, 3, &paquet [11, 12, 13, 14, 15, 16, 17, 18], 1]
          - args: [3, 4, [6, 6, 6, 7, 7, 8, 8, 9, 11, 12, 14, 15], 2]
      - name: {fr: tirage sans remise, en: drawing without replacement}
        cases:
          - args: [1, 1, [7], 1]
          - args: [1, 3, [4, 9, 4], 2]
          - args: [3, 1, [5, 8, 21, 34, 55, 89, 144], 1]
          - args: [4, 3, [21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32], 2]
          - args: [1, 13, &seize [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 300], 1]
          - args: [13, 1, *seize, 1]
      # From 40 draws the checker judges chance too: manyDraws says which decks are safe.
      - name: {fr: "toute carte peut sortir, toute position varie", en: "every card can come up, every position varies"}
        points: 1.5
        cases:
          - args: [2, 2, [11, 12, 13, 14], 40]
          - args: [2, 3, *paquet, 40]
          - args: [7, 2, *seize, 40]
    mistakes:
      - name: {fr: Paquet non mélangé, en: Deck not shuffled}
        hint:
          fr: Les cartes sortent toujours dans l'ordre du paquet. Où le hasard intervient-il ?
          en: The cards always come out in the order of the deck. Where does chance come in?
        code: |
          func plateau_init(n, m int, cartes []int) [][]int {
            plateau := make([][]int, n)
            for i := range n {
              plateau[i] = cartes[i*m : (i+1)*m]
            }
            return plateau
          }
      - name: {fr: Lignes jamais créées, en: Rows never made}
        hint:
          fr: Quelle est la longueur du plateau, et celle d'une ligne, au moment d'y poser la première carte ?
          en: How long is the board, and how long is a row, when the first card is laid?
        code: |
          func plateau_init(n, m int, cartes []int) [][]int {
            plateau := make([][]int, n)
            for i := range n {
              plateau[i][0] = cartes[i*m]
            }
            return plateau
          }

  - func: cartes_voisines
    order: any
    hint:
      fr: Les diagonales comptent, mais pas la carte elle-même. Il y a n lignes et m colonnes, et quatre bords à ne pas franchir.
      en: Diagonals count, but the card itself does not. There are n rows and m columns, and four borders not to cross.
    tests:
      - name: *exemples
        points: 0.5
        cases:
          - {args: [3, 4, 0, 0], want: [[0, 1], [1, 0], [1, 1]]}
          - {args: [3, 4, 0, 2], want: [[0, 1], [0, 3], [1, 1], [1, 2], [1, 3]]}
          - args: [3, 4, 1, 2]
      - name: {fr: bords et coins, en: borders and corners}
        cases:
          - args: [3, 4, 0, 3]
          - args: [3, 4, 2, 0]
          - args: [3, 4, 2, 3]
          - args: [3, 4, 1, 0]
          - args: [3, 4, 1, 3]
          - args: [3, 4, 2, 1]
          - args: [3, 4, 1, 1]
      - name: &autres {fr: autres plateaux, en: other boards}
        points: 0.5
        hidden: true
        cases:
          - args: [1, 1, 0, 0]
          - args: [1, 4, 0, 2]
          - args: [4, 1, 2, 0]
          - args: [5, 2, 3, 1]
          - args: [7, 8, 4, 5]
          - args: [130, 150, 128, 148]
          - args: [150, 130, 149, 129]
        generate: {from: position_au_hasard, count: 1}
    mistakes:
      - name: {fr: La carte est sa propre voisine, en: The card is its own neighbour}
        hint:
          fr: Une carte au milieu du plateau a huit voisines. Combien en trouvez-vous ?
          en: A card in the middle of the board has eight neighbours. How many do you find?
        code: |
          func cartes_voisines(n, m, i, j int) (voisines [][2]int) {
            for k := range 9 {
              if a, b := i-1+k/3, j-1+k%3; 0 <= a && a < n && 0 <= b && b < m {
                voisines = append(voisines, [2]int{a, b})
              }
            }
            return voisines
          }
      - name: {fr: Diagonales oubliées, en: Diagonals left out}
        hint:
          fr: Dans ce jeu, deux cartes qui se touchent par un coin sont-elles voisines ?
          en: In this game, are two cards that touch at a corner neighbours?
        code: |
          func cartes_voisines(n, m, i, j int) (voisines [][2]int) {
            for k := range 9 {
              if a, b := i-1+k/3, j-1+k%3; (a == i) != (b == j) && 0 <= a && a < n && 0 <= b && b < m {
                voisines = append(voisines, [2]int{a, b})
              }
            }
            return voisines
          }
      - name: {fr: Seulement les diagonales, en: Only the diagonals}
        hint:
          fr: En écartant la carte elle-même, vous écartez toute sa ligne et toute sa colonne. Essayez votre condition sur la carte de droite.
          en: In ruling out the card itself, you rule out its whole row and column. Try your condition on the card to its right.
        code: |
          func cartes_voisines(n, m, i, j int) (voisines [][2]int) {
            for k := range 9 {
              if a, b := i-1+k/3, j-1+k%3; a != i && b != j && 0 <= a && a < n && 0 <= b && b < m {
                voisines = append(voisines, [2]int{a, b})
              }
            }
            return voisines
          }
      - name: &hors_plateau {fr: Positions hors du plateau, en: Positions off the board}
        hint: &hors_plateau_indice
          fr: Essayez chacun des quatre coins. Entre quels numéros se trouvent les lignes, et les colonnes ?
          en: Try each of the four corners. Between which numbers do the rows lie, and the columns?
        code: |
          func cartes_voisines(n, m, i, j int) (voisines [][2]int) {
            for k := range 9 {
              if a, b := i-1+k/3, j-1+k%3; (a != i || b != j) {
                voisines = append(voisines, [2]int{a, b})
              }
            }
            return voisines
          }
      - name: *hors_plateau
        hint: *hors_plateau_indice
        code: |
          func cartes_voisines(n, m, i, j int) (voisines [][2]int) {
            for k := range 9 {
              if a, b := i-1+k/3, j-1+k%3; (a != i || b != j) && a < n && b < m {
                voisines = append(voisines, [2]int{a, b})
              }
            }
            return voisines
          }
      - name: *hors_plateau
        hint: *hors_plateau_indice
        code: |
          func cartes_voisines(n, m, i, j int) (voisines [][2]int) {
            for k := range 9 {
              if a, b := i-1+k/3, j-1+k%3; (a != i || b != j) && 0 <= a && a <= n && 0 <= b && b <= m {
                voisines = append(voisines, [2]int{a, b})
              }
            }
            return voisines
          }
      - name: {fr: n et m confondus, en: n and m mixed up}
        hint:
          fr: Lequel de n et de m compte les lignes ? Essayez sur un plateau qui n'est pas carré.
          en: Which of n and m counts the rows? Try a board that is not square.
        code: |
          func cartes_voisines(n, m, i, j int) (voisines [][2]int) {
            for k := range 9 {
              if a, b := i-1+k/3, j-1+k%3; (a != i || b != j) && 0 <= a && a < m && 0 <= b && b < n {
                voisines = append(voisines, [2]int{a, b})
              }
            }
            return voisines
          }

  - func: reponse_chaines
    carry: false
    hint:
      fr: Suivez chaque liste du doigt. Chaque position est-elle sur le plateau, et voisine de la précédente ?
      en: Follow each list with a finger. Is every position on the board, and next to the one before?
    tests:
      - name: *a_la_main
        hidden: true
        cases: [{args: []}]

  - func: chaine_evalue
    picture: board
    hint:
      fr: Un élément de la chaîne est une position, pas une carte. La première et la dernière comptent comme les autres.
      en: An item of the chain is a position, not a card. The first and the last count like the others.
    tests:
      - name: *exemples
        points: 0.5
        cases:
          - want: 27
            args:
              - &plateau [[6, 7, 11, 6], [8, 14, 6, 7], [12, 9, 8, 15]]
              - [[0, 0], [0, 1], [1, 2], [2, 2]]
          - {args: [*plateau, [[2, 3]]], want: 15}
      - name: {fr: chaînes courtes et longues, en: short and long chains}
        cases:
          - args: [[[5]], [[0, 0]]]
          - args: [[[1, 2], [4, 8]], [[1, 0], [0, 1]]]
          - args: [[[3, 3, 3]], [[0, 2], [0, 1], [0, 0]]]
          - args: [*plateau, [[2, 0], [2, 1], [2, 2], [2, 3], [1, 3], [0, 3], [0, 2], [1, 2], [1, 1], [0, 1], [0, 0], [1, 0]]]
      - name: *autres
        points: 0.5
        hidden: true
        cases:
          - args: [[[1, 2], [4, 8], [16, 32], [64, 128]], [[3, 0], [2, 1], [1, 0]]]
          - args: [[[100, 20, 3, 40, 500]], [[0, 2], [0, 3], [0, 4]]]
          - args:
              - &rangee_de_13 [[1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 300]]
              - [[0, 0], [0, 1], [0, 2], [0, 3], [0, 4], [0, 5], [0, 6], [0, 7], [0, 8], [0, 9], [0, 10], [0, 11], [0, 12]]
          - args:
              - &colonne_de_13 [[1], [2], [3], [4], [5], [6], [7], [8], [9], [10], [11], [12], [300]]
              - [[12, 0], [11, 0]]
        generate: {from: chaine_au_hasard, count: 2}
    mistakes:
      - name: {fr: Seule la dernière carte compte, en: Only the last card counts}
        hint:
          fr: "Affichez la somme à chaque tour de boucle : grandit-elle ?"
          en: "Print the sum at each turn of the loop: does it grow?"
        code: |
          func chaine_evalue(plateau [][]int, chaine [][2]int) (somme int) {
            for _, c := range chaine { somme = plateau[c[0]][c[1]] }
            return somme
          }
      - name: {fr: Seule la première carte compte, en: Only the first card counts}
        hint:
          fr: Combien de tours votre boucle fait-elle avant que la fonction se termine ?
          en: How many turns does your loop make before the function ends?
        code: |
          func chaine_evalue(plateau [][]int, chaine [][2]int) (somme int) {
            for _, c := range chaine[:min(1, len(chaine))] { somme += plateau[c[0]][c[1]] }
            return somme
          }
      - name: {fr: Dernière carte oubliée, en: Last card left out}
        hint:
          fr: Suivez votre boucle sur une chaîne d'une seule carte.
          en: Follow your loop on a chain of a single card.
        code: |
          func chaine_evalue(plateau [][]int, chaine [][2]int) (somme int) {
            for _, c := range chaine[:max(0, len(chaine)-1)] { somme += plateau[c[0]][c[1]] }
            return somme
          }
      - name: {fr: Coordonnées additionnées, en: Coordinates added up}
        hint:
          fr: La chaîne dit où sont les cartes. Où lit-on ce qu'elles valent ?
          en: The chain says where the cards are. Where can you read what they are worth?
        code: |
          func chaine_evalue(plateau [][]int, chaine [][2]int) (somme int) {
            for _, c := range chaine { somme += c[0] + c[1] }
            return somme
          }
      - name: {fr: Ligne et colonne échangées, en: Row and column swapped}
        hint:
          fr: Dans une position, qu'est-ce qui vient en premier ? Et dans les crochets du plateau ?
          en: In a position, what comes first? And in the board's brackets?
        code: |
          func chaine_evalue(plateau [][]int, chaine [][2]int) (somme int) {
            for _, c := range chaine { somme += plateau[c[1]][c[0]] }
            return somme
          }

  - func: pourquoi_largeur
    manual: true
    points: 2
    hint:
      fr: Dans quel ordre les chaînes sortent-elles de la file ?
      en: In what order do the chains leave the queue?

  # A right answer may list every chain before it picks one. That is 64 chains on
  # 2×2, 476 on 2×3 and 2,904 on 2×4, but 193,924 on the statement's 3×4 board:
  # hence the small boards. In each test, a board of a few cards has a small budget,
  # which stops early a search whose queue grows for ever.
  - func: explore
    strict: false
    picture: board
    check: est_une_plus_courte_chaine
    hint:
      fr: Une chaîne peut partir de n'importe quelle carte, et n'en compter qu'une. Si deux chaînes de la file partagent un tableau, append peut modifier l'une en prolongeant l'autre.
      en: A chain may start on any card, and may hold just one. If two chains in the queue share an array, append can change one as it extends the other.
    tests:
      - name: *exemples
        points: 0.5
        cases:
          - {args: [&rangee [[3, 5, 4, 4]], 12], steps: &petit_budget 100000}
          - {args: [*rangee, 7]}
          - args: [&petit [[6, 7, 11], [8, 14, 6]], 25]
      - name: {fr: la plus courte des chaînes, en: the shortest of the chains}
        points: 1.5
        cases:
          - {args: [[[3]], 3]}
          - {args: [[[1, 1, 1, 1]], 3], steps: *petit_budget}
          - {args: [[[4, 1, 2, 3]], 3]}
          - args: [[[1, 2], [3, 6]], 6]
          - args: [[[3, 1], [2, 3]], 6]
          - args: [[[1, 3], [3, 2]], 6]
          - args: [[[9, 7], [1, 6]], 14]
          - args: [[[1], [2], [3], [6], [2], [4]], 6]
          - args: [[[1, 2, 4, 3, 1, 3]], 7]
          - args: [[[9, 9, 1, 8, 5, 4, 5, 9]], 23]
      - name: {fr: cibles possibles et impossibles, en: targets within and out of reach}
        points: 1.5
        cases:
          - {args: [[[3]], 6]}
          - {args: [[[5, 6]], 2]}
          - {args: [[[1, 2, 4]], 5], steps: *petit_budget}
          - {args: [[[1], [2], [4]], 5]}
          - {args: [[[5, 5, 5]], 15]}
          - args: [[[1, 2], [4, 8]], 15]
          - args: [[[1, 2], [4, 8]], 16]
          - args: [[[1], [2], [4], [8], [16], [32], [64]], 127]
      # Only the five tens make 50, and a search that queues append(chemin, x) without
      # a copy may overwrite every chain of them. Whatever the order of the eight
      # neighbours, it does so on one of the last four boards, even if it tests chains as
      # they enter the queue. The nines are too small to be pruned.
      - name: {fr: chaînes longues, en: long chains}
        points: 1.5
        hidden: true
        cases:
          - {args: [[[16, 20]], 36], steps: *petit_budget}
          - args: [[[1, 2], [4, 8], [16, 32]], 48] # both ends in the last row
          - args: [[[1, 2, 4], [8, 16, 32]], 36] # both ends in the last column
          # A card away from every border. The reference finds it at once, so its steps
          # are no measure for a right answer that lists all 10,305 chains first.
          - {args: [[[9, 9, 9], [9, 5, 9], [9, 9, 9]], 5], steps: 50000000}
          - args: [[[1, 2, 4], [8, 16, 32]], 63] # more cards than rows and columns together
          - args: [*rangee_de_13, 312]
          - args: [*colonne_de_13, 378]
          - args: [[[9, 10, 10], [10, 9, 10]], 40] # a chain that turns back to the first row
          - args: [[[10, 10], [10, 9], [10, 9], [10, 9]], 50]
          - args: [[[10, 9], [10, 9], [10, 9], [10, 10]], 50]
          - args: [[[10, 10], [10, 9], [9, 10], [10, 9]], 50]
          - args: [[[10, 9], [9, 10], [10, 9], [10, 10]], 50]
        generate: {from: partie_au_hasard, count: 1}
    mistakes:
      - name: {fr: Chaînes d'une seule carte oubliées, en: Chains of one card missed}
        hint:
          fr: Les chaînes que vous mettez dans la file au tout début sont-elles comparées à la cible ?
          en: Are the chains that you put in the queue at the very start compared with the target?
        code: |
          func explore(plateau [][]int, cible int) [][2]int {
            for f := chaines_d_une_carte(plateau); !file_est_vide(f); {
              c := file_retire(f)
              if v := chaine_evalue(plateau, c); v == cible && len(c) > 1 { return c } else if v < cible { ajoute_les_suites(f, plateau, c) }
            }
            return nil
          }
      - name: {fr: Seulement les chaînes d'une carte, en: Only chains of one card}
        hint:
          fr: Quand aucune carte ne vaut la cible à elle seule, comment une chaîne s'allonge-t-elle ?
          en: When no card is worth the target by itself, how does a chain grow?
        code: |
          func explore(plateau [][]int, cible int) [][2]int {
            for f := chaines_d_une_carte(plateau); !file_est_vide(f); {
              c := file_retire(f)
              if v := chaine_evalue(plateau, c); v == cible && len(c) == 1 { return c } else if v < cible { ajoute_les_suites(f, plateau, c) }
            }
            return nil
          }
      - name: {fr: Une seule carte de départ, en: A single starting card}
        hint:
          fr: Toutes vos chaînes partent du même coin. Que contient la file au début ?
          en: All your chains start in the same corner. What does the queue hold at first?
        code: |
          func explore(plateau [][]int, cible int) [][2]int {
            for f := chaines_d_une_carte(plateau); !file_est_vide(f); {
              c := file_retire(f)
              if v := chaine_evalue(plateau, c); v == cible && c[0] == [2]int{} { return c } else if v < cible { ajoute_les_suites(f, plateau, c) }
            }
            return nil
          }

  - func: explore_tous
    strict: false
    picture: board
    order: any
    hint:
      fr: Une chaîne et son inverse comptent toutes les deux, et les plus longues aussi. Une chaîne rangée dans la file ou dans le résultat ne doit plus changer.
      en: A chain and its reverse both count, and so do longer ones. A chain that is stored in the queue or in the result must never change again.
    tests:
      - name: *exemples
        points: 0.5
        cases:
          - {args: [*rangee, 8], want: [[[0, 0], [0, 1]], [[0, 1], [0, 0]], [[0, 2], [0, 3]], [[0, 3], [0, 2]]], steps: *petit_budget}
          - {args: [*rangee, 7], want: []}
      - name: {fr: chaînes de toutes les longueurs, en: chains of every length}
        cases:
          - {args: [[[3]], 3], steps: *petit_budget}
          - {args: [[[2, 3, 6, 5]], 5]}
          - args: [[[1, 2], [2, 3]], 5]
          - args: [[[1], [2], [4], [8], [16], [32], [64]], 127]
      # Chains of 3, 4 and 5 cards, on the smallest board where append can overwrite one.
      - name: {fr: chaînes qui se ramifient, en: chains that branch}
        points: 1.5
        hidden: true
        cases:
          - {args: [[[4], [4]], 4], steps: *petit_budget}
          - args: [[[1, 2, 1], [4, 1, 2]], 7]
          - args: [[[1, 2], [4, 8], [16, 32]], 63] # the whole board, from each of its cards
          - args: [*rangee_de_13, 378]
          - args: [*colonne_de_13, 312]
    mistakes:
      - name: {fr: Chaînes d'une seule carte oubliées, en: Chains of one card missed}
        hint:
          fr: Les chaînes que vous mettez dans la file au tout début sont-elles comparées à la cible ?
          en: Are the chains that you put in the queue at the very start compared with the target?
        code: |
          func explore_tous(plateau [][]int, cible int) (toutes [][][2]int) {
            for f := chaines_d_une_carte(plateau); !file_est_vide(f); {
              c := file_retire(f)
              if v := chaine_evalue(plateau, c); v == cible && len(c) > 1 { toutes = append(toutes, c) } else if v < cible { ajoute_les_suites(f, plateau, c) }
            }
            return toutes
          }
      - name: {fr: Arrêt à la première chaîne, en: Stops at the first chain}
        hint:
          fr: Vous ne renvoyez jamais plus d'une chaîne. Que reste-t-il dans la file quand vous la trouvez ?
          en: You never return more than one chain. What is left in the queue when you find it?
        code: |
          func explore_tous(plateau [][]int, cible int) [][][2]int {
            if c := explore(plateau, cible); c != nil { return [][][2]int{c} }
            return nil
          }
      - name: {fr: Chaînes qui partagent un tableau, en: Chains that share an array}
        hint:
          fr: Les chaînes courtes sont justes, mais des longues s'écrasent entre elles. append rend-il toujours un tableau neuf ?
          en: Short chains are right, but long ones overwrite one another. Does append always return a new array?
        code: |
          func explore_tous(plateau [][]int, cible int) (toutes [][][2]int) {
            for f := chaines_d_une_carte(plateau); !file_est_vide(f); {
              c := file_retire(f)
              if chaine_evalue(plateau, c) == cible { toutes = append(toutes, c) }
              for _, v := range cartes_voisines(len(plateau), len(plateau[0]), c[len(c)-1][0], c[len(c)-1][1]) {
                if !slices.Contains(c, v) { file_ajoute(f, append(c, v)) }
              }
            }
            return toutes
          }

  - func: comment_tous
    manual: true
    hint:
      fr: Que fait explore quand elle trouve une chaîne, et que renvoie-t-elle quand la file est vide ?
      en: What does explore do when it finds a chain, and what does it return once the queue is empty?
