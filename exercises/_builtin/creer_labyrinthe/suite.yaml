format: 1
id: creer_labyrinthe
title: {fr: Créer un labyrinthe, en: Carving a maze}

# A case is the size of the grid, then ligne, colonne, haut and long.
questions:
  - id: cas_de_base
    func: Labyrinthe.creer_labyrinthe
    via: murs_apres_creer_labyrinthe
    check: suit_la_methode
    steps: 10000
    hint:
      fr: Combien de murs séparent les cellules d'un couloir ? Et sa première cellule n'est pas toujours (0, 0).
      en: How many walls stand between the cells of a corridor? And its first cell is not always (0, 0).
    tests:
      - name: &exemples {fr: exemples de l'énoncé, en: the statement's examples}
        points: 2
        cases:
          - args: [1, 1, 0, 0, 1, 1]
          - args: [1, 4, 0, 0, 1, 4]
          - args: [3, 1, 0, 0, 3, 1]
      - name: {fr: une ligne loin de l'origine, en: one row away from the origin}
        points: 1.5
        cases:
          - args: [3, 3, 1, 1, 1, 1]
          - args: [2, 4, 1, 2, 1, 2]
          - args: [4, 5, 2, 1, 1, 3]
      - name: {fr: une colonne loin de l'origine, en: one column away from the origin}
        points: 1.5
        cases:
          - args: [4, 2, 2, 1, 2, 1]
          - args: [5, 4, 1, 2, 3, 1]
      - name: {fr: longs couloirs, en: long corridors}
        hidden: true
        cases:
          - args: [2, 10, 0, 3, 1, 7]
          - args: [10, 2, 3, 0, 7, 1]

  # The first test needs little of the base case, which has its own points above.
  - id: creer_labyrinthe
    func: Labyrinthe.creer_labyrinthe
    via: murs_apres_creer_labyrinthe
    check: suit_la_methode
    steps: 15000
    hint:
      fr: Notez, pour chaque moitié, sa première cellule et ses dimensions. Couvrent-elles tout le rectangle quand le côté est impair ? Dans quel sens coupe-t-on un carré ?
      en: Write down the first cell and the size of each half. Do they cover the whole rectangle when the side is odd? Which way is a square cut?
    tests:
      - name: *exemples
        points: 3
        cases:
          - args: [2, 2, 0, 0, 2, 2]
          - args: [4, 2, 0, 0, 4, 2]
      - name: {fr: côtés pairs, en: even sides}
        points: 2
        cases:
          - args: [2, 4, 0, 0, 2, 4]
          - args: [8, 2, 0, 0, 8, 2]
          - args: [2, 8, 0, 0, 2, 8]
      - name: {fr: côtés impairs, en: odd sides}
        points: 2
        cases:
          - args: [2, 3, 0, 0, 2, 3]
          - args: [3, 2, 0, 0, 3, 2]
          - args: [3, 3, 0, 0, 3, 3]
          - args: [5, 3, 0, 0, 5, 3]
          - args: [3, 5, 0, 0, 3, 5]
      - name: {fr: un rectangle loin de l'origine, en: a rectangle away from the origin}
        points: 2
        cases:
          - args: [4, 5, 1, 2, 2, 2]
          - args: [5, 5, 2, 1, 2, 3]
          - args: [5, 6, 1, 3, 4, 3]
      - name: {fr: grands labyrinthes, en: large mazes}
        hidden: true
        cases:
          - args: [4, 8, 0, 0, 4, 8]
          - args: [7, 6, 0, 0, 7, 6]
          - args: [7, 11, 1, 0, 6, 11]
        generate: {from: rectangle_au_hasard, count: 2}

  - func: dessin_4x8
    check: est_le_dessin
    carry: false
    steps: 20000
    hint:
      fr: Tracez la première coupe et son passage, puis recommencez dans chaque moitié. Remplacez chaque mur ouvert par autant d'espaces, et gardez tous les +.
      en: Draw the first cut and its passage, then do the same in each half. Replace each open wall by as many spaces, and keep every +.
    tests:
      - name: {fr: réponse trouvée à la main, en: answer worked by hand}
        points: 4
        hidden: true
        cases: [{args: []}]
