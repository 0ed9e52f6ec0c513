format: 1
title: Moyenne

questions:
  - id: moyenne
    func: main                # le programme entier est exécuté
    output: numbers           # ne comparer que les nombres affichés ; ou words, ou true pour les lignes
    tolerance: 0.005          # ainsi 12.33 vaut 12.3333
    prompts: free             # ce qu'il affiche pour demander une saisie ne compte pas
    tests:
      - name: exemples
        cases:
          - {input: "2\n10\n15\n", prints: "12.5"}
          - input: "1\n8\n"     # sans prints, c'est reference.go qui donne l'affichage
      - name: autres notes
        hidden: true          # les élèves voient le verdict, jamais les cas
        generate: {from: notes_au_hasard, count: 10}

  - id: aucune_note
    func: main
    output: true
    prompts: free
    exit: true                # comparer aussi le code de sortie
    tests:
      - cases: [{input: "0\n"}, {input: "0"}]

# D'autres clés, que votre éditeur décrit s'il lit suite.schema.json :
#   sur une question ou un test   writes: true            comparer les fichiers laissés
#                                 check: une_fonction     juger l'affichage avec func(entree, sortie string) error
#   sur un cas                    argv: [ajoute, lait]    les arguments du programme
#                                 files: {a.txt: "un"}    les fichiers présents au départ
