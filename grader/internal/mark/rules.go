package mark

import (
	"go/token"
	"slices"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// BrokenRule words the first of a question's rules on method that a function
// breaks, with all that it reaches. It returns the zero Text if there is none.
func BrokenRule(q *plan.Question, entry protocol.Entry) lang.Text {
	// Where a type is unknown to us, so are the calls of its methods.
	if q.Rules.Recursive && !entry.Recursive && !entry.Declined() {
		return lang.T("%s must be recursive: it, or a function that it calls, must call itself.",
			"%s doit être récursive : elle, ou une fonction qu'elle appelle, doit s'appeler elle-même.", q.Func.Text)
	}
	for _, member := range entry.Uses {
		switch {
		case !slices.ContainsFunc(q.Rules.Forbid, func(rule suite.Name) bool { return exercise.Forbids(rule.Text, member) }):
		case q.IsGoTest() && member == token.GO.String():
			return lang.T("The code that this test runs may not start a goroutine.", "Le code que ce test exécute n'a pas le droit de lancer de goroutine.")
		case q.IsGoTest():
			return lang.T("The code that this test runs may not use %s.", "Le code que ce test exécute n'a pas le droit d'utiliser %s.", member)
		case member == token.FOR.String():
			return lang.T("%s may not use a loop, nor may the functions that it calls.",
				"%s n'a pas le droit d'utiliser de boucle, pas plus que les fonctions qu'elle appelle.", q.Func.Text)
		case member == token.GO.String():
			return lang.T("%s may not start a goroutine, nor may the functions that it calls.",
				"%s n'a pas le droit de lancer de goroutine, pas plus que les fonctions qu'elle appelle.", q.Func.Text)
		case member == token.SELECT.String():
			return lang.T("%s may not use select, nor may the functions that it calls.",
				"%s n'a pas le droit d'utiliser select, pas plus que les fonctions qu'elle appelle.", q.Func.Text)
		default:
			return lang.T("%s may not use %s: that part is yours to write.",
				"%s n'a pas le droit d'utiliser %s : c'est à vous d'écrire cette partie.", q.Func.Text, member)
		}
	}
	return lang.Text{}
}
