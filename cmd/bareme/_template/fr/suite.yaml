format: 1
title: Sommes et diviseurs

questions:
  - func: somme               # dans starter.go et dans reference.go
    hint: Tenez un total à jour.   # montré quand la question échoue
    tests:                    # chaque test est tout ou rien, et vaut 1 point sauf mention contraire
      - name: exemples
        cases:                # args a un élément par paramètre : ici, une slice
          - {args: [[]], want: 0}
          - {args: [[1, 2, 3]], want: 6}
          - args: [[-4, 9]]   # sans want, c'est reference.go qui donne la réponse
      - name: autres slices
        points: 2
        hidden: true          # les élèves voient le verdict, jamais les cas
        generate: {from: nombres_au_hasard, count: 20}
    mistakes:                 # un élève dont les réponses sont celles de cette version reçoit son indice
      - name: seul le dernier nombre compte
        hint: Que devient le total déjà calculé, à chaque tour de votre boucle ?
        code: |
          func somme(nombres []int) int {
              total := 0
              for _, x := range nombres {
                  total = x
              }
              return total
          }

  - func: diviseur
    check: est_un_diviseur    # plusieurs réponses sont justes : cette fonction de reference.go en juge
    tests:
      - points: 2
        cases: [{args: [1]}, {args: [2]}, {args: [4]}, {args: [7]}, {args: [15]}, {args: [49]}]

# D'autres clés, que votre éditeur décrit s'il lit suite.schema.json :
#   sur une question   rules: {recursive: true, forbid: [sort, max, for]}   la méthode
#                      manual: true       la fonction renvoie un texte, que vous notez
#   ou sur un test     order: any         la liste peut venir dans n'importe quel ordre
#                      output: true       comparer ce que la fonction affiche
#                      via: une_fonction  appeler plutôt cette fonction de driver.go
#                      steps: 50000       un budget strict pour chaque cas
#   sur un cas         input: "3 4"       ce que lit fmt.Scan
#                      panics: true       l'appel doit paniquer
