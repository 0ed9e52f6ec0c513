package labyrinthe

import (
	"errors"
	"strings"
	"testing"
)

// traceWith is the right trace, with other words for its three pops. A bar stands for a new line.
func traceWith(pops string) string {
	return "empiler (3, 3)|empiler (3, 4)" + pops + "|empiler (1, 4)|empiler (1, 5)"
}

const threePops = "|dépiler|dépiler|dépiler"

func checkTrace(trace string) error { return est_la_trace(strings.ReplaceAll(trace, "|", "\n")) }

func TestRightTracesAreRead(t *testing.T) {
	for _, trace := range []string{
		trace_lab3(),
		givenTrace + trace_lab3(),
		"empiler (2, 3)" + trace_lab3(),
		"Voici ma réponse :|" + givenTrace + "|--- à moi ---" + trace_lab3() + "Gagné !",
		"push(3,3); push(3,4); POP; pop; pop(); push(1,4); push(1,5)",
		"1. Empile {3,3} {3,4}|2. on dépile 3 fois|3. Empile {1,4} {1,5}",
		"- empiler 3 3|- empiler 3 4|- depiler (3,4) (3,3) (2,3)|- empiler 1 4, 1 5.",
		"* 1 empiler (3;3)\r|* 2 empiler (3;4)\r|* 3 dépiler\r|* 4 dépiler\r|* 5 dépiler\r|* 6 empiler (1;4)\r|* 7 empiler (1;5)",
		"1) empiler (3, 3) 2) empiler (3, 4) 3) dépiler 4) dépiler 5) dépiler 6) empiler (1, 4) 7) empiler (1, 5)",
		"8. push 3 3 9. push 3 4 10. pop 11. pop 12. pop 13. push 1 4 14. push 1 5",
		"#1 push (3,3)|#2 push (3,4)|#3 pop|#4 pop|#5 pop|#6 push (1,4)|#7 push (1,5) # 1 exit",
		"Étape 1 : empiler (3,3) et (3,4). Étape 2 : 3 fois dépiler. Étape 3 : empiler (1,4) et (1,5).",
		"empiler (3,3), empiler (3,4), impasse, dépiler, dépiler, dépiler, empiler (1,4), empiler (1,5), arrivée",
		"J'empile la case (3,3) puis (3,4). Comme elle n'a pas de voisine, je dépile trois fois, et j'empile (1,4) puis (1,5).",
		"We push (3,3) and (3,4), a dead end, so we pop three times and push (1,4) and (1,5).",
		"empiler(pile, [2]int{3, 3})|empiler(p, (3, 4))|p.depiler()|depiler(p)|depiler(pile)|p.empiler((1, 4))|p.empiler((1, 5))",
		"empiler ligne 3 colonne 3|(3, 4)" + threePops + "|empiler (1, 4) sur la pile|empiler (1, 5) = sortie",
		traceWith(" // impasse, il faut dépiler" + threePops),
		traceWith(" # dead end: pop 3 times" + threePops),
		traceWith(" /* impasse :|dépiler 3 fois */" + threePops),
		traceWith(" (impasse, il faut dépiler)" + threePops),
		traceWith(" -> coincé, on va devoir dépiler" + threePops),
		traceWith("|marquer (3, 4) comme visitée|(3, 4) est une impasse" + threePops),
		traceWith("|désempiler|Désempile|desempiler"),
		traceWith("|dèpiler|DÊPILER|de\u0301piler"),
		traceWith("|retirer (3, 4)|enlever (3, 3)|remove (2, 3)"),
		traceWith("|dépiler -> (3, 3)|dépiler -> (2, 3)|dépiler -> (1, 3)"),
		traceWith("|dépiler, retour en (3, 3)|dépiler, retour en (2, 3)|dépiler, retour en (1, 3)"),
		traceWith(" [(1,0) (1,1)]|dépiler [(1,0) (1,1)]|dépiler|dépiler"),
		traceWith("|(impasse, il faut dépiler)|dépiler (on retire (3, 4))|redépiler|děpiler"),
		trace_lab3() + "l'arrivée est empilée|chemin : (1,0) (1,1) (1,2) (1,3) (1,4) (1,5)",
		traceWith("|dépiler x3"),
		traceWith("|dépiler (×3)"),
		traceWith("|dépiler * 3"),
		traceWith("|3x dépiler"),
		traceWith("|dépiler 3"),
		traceWith("|dépiler la pile 3 fois"),
		traceWith("|pop|pop twice"),
	} {
		if err := checkTrace(trace); err != nil {
			t.Errorf("%q: %v", trace, err)
		}
	}
}

func TestWrongTracesFail(t *testing.T) {
	for trace, want := range map[string]string{
		"":                                     "stops short",
		givenTrace:                             "stops short",
		givenTrace + "|// à finir":             "stops short",
		"empiler (1, 0)|empiler (1, 2)":        "does not begin",
		"push 3 3 3 4, pop, pop, push 1 4 1 5": "operation 5",
		"push 3 3 4 3":                         "operation 2",
		"push 3 3 going down|push 4 3":         "operation 2",
		"pop 999999999999":                     "operation 1",
		trace_lab3() + "dépiler":               "goes on",
		trace_lab3() + trace_lab3():            "goes on",

		"1) push (3,3) 2) push (3,4) 3) pop 4) pop 5) push (1,4) 6) push (1,5)":   "operation 5",
		"Ma réponse :|empiler (3, 3) en descendant|empiler (3, 4)|empiler (1, 4)": "operation 3",

		traceWith(" // impasse, il faut dépiler|dépiler|dépiler"): "operation 5",
		traceWith(" impasse|désempiler|désempiler"):               "operation 5",
		traceWith("|dépiler 2 fois"):                              "operation 5",
		traceWith("|dépiler x4"):                                  "operation 6",
		traceWith(threePops + "|dèpiler"):                         "operation 6",
		traceWith("|dépiler (2, 3) (3, 3) (3, 4)"):                "operation 3",
	} {
		t.Run(trace, func(t *testing.T) { wantFault(t, checkTrace(trace), want) })
	}
}

func TestUnclearTracesAreLeftToTheTeacher(t *testing.T) {
	for _, trace := range []string{
		"je ne sais pas",
		traceWith("|dépiler (3, 4) -> (3, 3)|dépiler (3, 3) -> (2, 3)|dépiler (2, 3) -> (1, 3)"),
		givenTrace + "|empiler de (2, 3) à (3, 3)|empiler de (3, 3) à (3, 4)" + threePops,
		"(push 3 3) (push 3 4) (pop) (pop) (pop) (push 1 4) (push 1 5)",
		"empiler dépiler empiler",
		"E(3,3) E(3,4) D D D E(1,4) E(1,5)",
		"+ (3,3)|+ (3,4)|-|-|-|+ (1,4)|+ (1,5)",
		"// empiler (3,3)|// empiler (3,4)",
		givenTrace + "|descendre en (3, 3)",
		trace_lab3() + "aller en (1, 6)",
		traceWith("|dépiler jusqu'à (1, 3)"),
		traceWith("|reculer|reculer|reculer"),
		traceWith("|dépiler|idem|idem"),
		traceWith("|dépiler|\"|\""),
		traceWith("|3 dépiler"),
		traceWith("|dépiler 1|dépiler 2|dépiler 3"),
		traceWith(" (impasse, il faut dépiler)|dépiler|dépiler"),
		traceWith("|Impasse, il faut dépiler" + threePops),
		traceWith("|dépiler|dépiler|ne pas dépiler"),
		traceWith(" ou (3, 2)" + threePops),
		traceWith("|dépiler 3 fois ou 2 fois"),
		traceWith(threePops + "|empiler"),
	} {
		if d, ok := errors.AsType[doubt](checkTrace(trace)); !ok || !d.Undecided() {
			t.Errorf("%q: got %v, want a doubt", trace, checkTrace(trace))
		}
	}
}
