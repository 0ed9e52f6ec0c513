format: 1
id: creer_labyrinthe
title: {fr: Créer un labyrinthe, en: Carving a maze}

# A case is the size of the grid, then ligne, colonne, haut and long.
questions:
  - id: cas_de_base
    picture: walls
    func: Labyrinthe.creer_labyrinthe
    via: murs_apres_creer_labyrinthe
    check: suit_la_methode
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
          - args: [1, 35, 0, 0, 1, 35]
          - args: [35, 1, 0, 0, 35, 1]
    mistakes:
      - name: &depuis_le_bord {fr: Couloir creusé depuis le bord, en: Corridor carved from the border}
        hint: &depuis_le_bord_indice
          fr: Où commence le couloir quand ligne et colonne ne valent pas 0 ?
          en: Where does the corridor start when ligne and colonne are not 0?
        code: |
          func (l *Labyrinthe) creer_labyrinthe(ligne, colonne, haut, long int) {
            for j := range long - 1 { l.creer_passage(ligne, j, ligne, j+1) }
            for i := range haut - 1 { l.creer_passage(i, colonne, i+1, colonne) }
          }
      - name: *depuis_le_bord
        hint: *depuis_le_bord_indice
        code: |
          func (l *Labyrinthe) creer_labyrinthe(ligne, colonne, haut, long int) {
            for j := colonne; j < colonne+long-1; j++ { l.creer_passage(ligne, j, ligne, j+1) }
            for i := range haut - 1 { l.creer_passage(i, colonne, i+1, colonne) }
          }
      - name: {fr: Une longueur prise pour une position, en: A length taken for a position}
        hint:
          fr: haut et long sont des nombres de cellules. Quel est le numéro de la dernière cellule du couloir ?
          en: haut and long are numbers of cells. What is the number of the corridor's last cell?
        code: |
          func (l *Labyrinthe) creer_labyrinthe(ligne, colonne, haut, long int) {
            for j := colonne; j < long-1; j++ { l.creer_passage(ligne, j, ligne, j+1) }
            for i := ligne; i < haut-1; i++ { l.creer_passage(i, colonne, i+1, colonne) }
          }
      - name: {fr: Un passage de trop, en: One passage too many}
        hint:
          fr: Dessinez un couloir de 3 cellules, et comptez les murs à ouvrir.
          en: Draw a corridor of 3 cells, and count the walls to open.
        code: |
          func (l *Labyrinthe) creer_labyrinthe(ligne, colonne, haut, long int) {
            for j := colonne; haut == 1 && j < colonne+long; j++ { l.creer_passage(ligne, j, ligne, j+1) }
            for i := ligne; haut > 1 && i < ligne+haut; i++ { l.creer_passage(i, colonne, i+1, colonne) }
          }

  # The first test needs little of the base case, which has its own points above.
  - id: creer_labyrinthe
    picture: walls
    func: Labyrinthe.creer_labyrinthe
    via: murs_apres_creer_labyrinthe
    check: suit_la_methode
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
          # Halves of more than 16 cells, each way, then two sides of more than 10.
          - args: [37, 2, 0, 0, 37, 2]
          - args: [2, 37, 0, 0, 2, 37]
          - args: [11, 11, 0, 0, 11, 11]
        generate: {from: rectangle_au_hasard, count: 2}
    mistakes:
      - name: {fr: Carré coupé dans le mauvais sens, en: A square cut the wrong way}
        hint:
          fr: Que dit l'énoncé quand la hauteur et la longueur sont égales ?
          en: What does the statement say when the height and the length are equal?
        code: |
          func (l *Labyrinthe) creer_labyrinthe(ligne, colonne, haut, long int) {
            if h, w := haut/2, long/2; haut > long {
              l.creer_labyrinthe(ligne, colonne, h, long)
              l.creer_labyrinthe(ligne+h, colonne, haut-h, long)
              l.creer_passage(ligne+h-1, colonne, ligne+h, colonne)
            } else if w > 0 {
              l.creer_labyrinthe(ligne, colonne, haut, w)
              l.creer_labyrinthe(ligne, colonne+w, haut, long-w)
              l.creer_passage(ligne, colonne+w-1, ligne, colonne+w)
            }
          }
      - name: {fr: Passage au mauvais bout, en: Passage at the wrong end}
        hint:
          fr: Vos coupes sont au bon endroit. À quel bout d'une coupe horizontale s'ouvre le passage ?
          en: Your cuts are in the right place. At which end of a horizontal cut does the passage open?
        code: |
          func (l *Labyrinthe) creer_labyrinthe(ligne, colonne, haut, long int) {
            if h, w := haut/2, long/2; h > 0 && haut >= long {
              l.creer_labyrinthe(ligne, colonne, h, long)
              l.creer_labyrinthe(ligne+h, colonne, haut-h, long)
              l.creer_passage(ligne+h-1, colonne+long-1, ligne+h, colonne+long-1)
            } else if w > 0 {
              l.creer_labyrinthe(ligne, colonne, haut, w)
              l.creer_labyrinthe(ligne, colonne+w, haut, long-w)
              l.creer_passage(ligne, colonne+w-1, ligne, colonne+w)
            }
          }
      - name: {fr: Seuls les couloirs sont creusés, en: Only corridors are carved}
        hint:
          fr: Rien n'est ouvert dès que le rectangle a plusieurs lignes et plusieurs colonnes. Comment le ramener à des rectangles plus petits ?
          en: Nothing is opened once the rectangle has several rows and several columns. How can it be brought down to smaller rectangles?
        code: |
          func (l *Labyrinthe) creer_labyrinthe(ligne, colonne, haut, long int) {
            for j := colonne; haut == 1 && j < colonne+long-1; j++ { l.creer_passage(ligne, j, ligne, j+1) }
            for i := ligne; long == 1 && i < ligne+haut-1; i++ { l.creer_passage(i, colonne, i+1, colonne) }
          }

  - func: dessin_4x8
    check: est_le_dessin
    carry: false
    hint:
      fr: Tracez la première coupe et son passage, puis recommencez dans chaque moitié. Remplacez chaque mur ouvert par autant d'espaces, et gardez tous les +.
      en: Draw the first cut and its passage, then do the same in each half. Replace each open wall by as many spaces, and keep every +.
    tests:
      - name: {fr: réponse trouvée à la main, en: answer worked by hand}
        points: 4
        hidden: true
        cases: [{args: []}]
