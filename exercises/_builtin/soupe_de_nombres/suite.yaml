format: 1
id: soupe_de_nombres
title: {fr: La soupe de nombres, en: Number soup}

questions:
  - func: reponse_v
    carry: false
    steps: 10000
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
    steps: 30000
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
      # From 40 draws the checker judges chance too: manyDraws says which decks are safe.
      - name: {fr: "toute carte peut sortir, toute position varie", en: "every card can come up, every position varies"}
        points: 1.5
        steps: 400000 # room for a shuffle by a thousand swaps
        cases:
          - args: [2, 2, [11, 12, 13, 14], 40]
          - args: [2, 3, *paquet, 40]

  - func: cartes_voisines
    order: any
    steps: 10000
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
        generate: {from: position_au_hasard, count: 1}

  - func: reponse_chaines
    carry: false
    steps: 10000
    hint:
      fr: Suivez chaque liste du doigt. Chaque position est-elle sur le plateau, et voisine de la précédente ?
      en: Follow each list with a finger. Is every position on the board, and next to the one before?
    tests:
      - name: *a_la_main
        hidden: true
        cases: [{args: []}]

  - func: chaine_evalue
    steps: 10000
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
        generate: {from: chaine_au_hasard, count: 2}

  - func: pourquoi_largeur
    manual: true
    points: 2
    hint:
      fr: Dans quel ordre les chaînes sortent-elles de la file ?
      en: In what order do the chains leave the queue?

  # A right answer may list every chain before it picks one. That is 64 chains on
  # 2×2, 476 on 2×3 and 2,904 on 2×4, but 193,924 on the statement's 3×4 board:
  # hence the small boards, and budgets that follow their size.
  - func: explore
    check: est_une_plus_courte_chaine
    steps: 35000
    hint:
      fr: Une chaîne peut partir de n'importe quelle carte, et n'en compter qu'une. Si deux chaînes de la file partagent un tableau, append peut modifier l'une en prolongeant l'autre.
      en: A chain may start on any card, and may hold just one. If two chains in the queue share an array, append can change one as it extends the other.
    tests:
      - name: *exemples
        points: 0.5
        steps: 80000
        cases:
          - args: [&rangee [[3, 5, 4, 4]], 12]
          - args: [*rangee, 7]
          - args: [&petit [[6, 7, 11], [8, 14, 6]], 25]
      - name: {fr: la plus courte des chaînes, en: the shortest of the chains}
        points: 1.5
        cases:
          - args: [[[3]], 3]
          - args: [[[1, 2], [3, 6]], 6]
          - args: [[[3, 1], [2, 3]], 6]
          - args: [[[1, 3], [3, 2]], 6]
          - args: [[[1], [2], [3], [6], [2], [4]], 6]
          - args: [[[1, 2, 4, 3, 1, 3]], 7]
          - args: [[[9, 9, 1, 8, 5, 4, 5, 9]], 23]
      - name: {fr: cibles possibles et impossibles, en: targets within and out of reach}
        points: 1.5
        steps: 70000
        cases:
          - args: [[[3]], 6]
          - args: [[[5, 6]], 2]
          - args: [[[1, 2, 4]], 5]
          - args: [[[1], [2], [4]], 5]
          - args: [[[5, 5, 5]], 15]
          - args: [[[1, 2], [4, 8]], 16]
          - args: [[[1], [2], [4], [8], [16], [32]], 63]
      # One set of cards alone is worth each target, in few orders. A search that
      # queues append(chemin, x) without a copy overwrites them all: for 86 if it
      # tests chains as they leave the queue, for 110 if it tests them as they enter.
      - name: {fr: chaînes longues, en: long chains}
        points: 1.5
        hidden: true
        steps: 500000
        cases:
          - {args: [[[16, 20]], 36], steps: 10000} # stops an endless loop before the large budget is at stake
          - args: [[[16, 20], [21, 17], [18, 22], [23, 19]], 86]
          - args: [[[20, 21, 22, 23], [24, 16, 17, 18]], 110]
        generate: {from: partie_au_hasard, count: 1}

  - func: explore_tous
    order: any
    steps: 35000
    hint:
      fr: Une chaîne et son inverse comptent toutes les deux, et les plus longues aussi. Une chaîne rangée dans la file ou dans le résultat ne doit plus changer.
      en: A chain and its reverse both count, and so do longer ones. A chain that is stored in the queue or in the result must never change again.
    tests:
      - name: *exemples
        points: 0.5
        cases:
          - {args: [*rangee, 8], want: [[[0, 0], [0, 1]], [[0, 1], [0, 0]], [[0, 2], [0, 3]], [[0, 3], [0, 2]]]}
          - {args: [*rangee, 7], want: []}
      - name: {fr: chaînes de toutes les longueurs, en: chains of every length}
        steps: 70000
        cases:
          - args: [[[3]], 3]
          - args: [[[2, 3, 5]], 5]
          - args: [[[1, 2], [2, 3]], 5]
          - args: [[[1], [2], [4], [8], [16], [32]], 63]
      # Chains of 3, 4 and 5 cards, on the smallest board where append can overwrite one.
      - name: {fr: chaînes qui se ramifient, en: chains that branch}
        points: 1.5
        hidden: true
        steps: 500000
        cases:
          - {args: [[[4], [4]], 4], steps: 10000}
          - args: [[[1, 2, 1], [4, 1, 2]], 7]

  - func: comment_tous
    manual: true
    hint:
      fr: Que fait explore quand elle trouve une chaîne, et que renvoie-t-elle quand la file est vide ?
      en: What does explore do when it finds a chain, and what does it return once the queue is empty?
