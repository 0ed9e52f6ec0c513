package submission

import "github.com/bareme/bareme/grader/lang"

func doubtUnopened(why lang.Text) lang.Text {
	return lang.T("A file could not be opened (%v), so only the Go files beside it were graded. If it holds a part of the work, ask for it again.",
		"Un fichier n'a pas pu être ouvert (%v) : seuls les fichiers Go qui l'accompagnent ont été corrigés. S'il contient une partie du travail, redemandez-le.", why)
}

// both joins two doubts, of which the first may be zero.
func both(first, second lang.Text) lang.Text {
	if first == (lang.Text{}) {
		return second
	}
	return lang.T("%v %v", "%v %v", first, second)
}
