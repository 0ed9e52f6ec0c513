package mark

import (
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/wording"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

func undecidedBecause(why lang.Text) lang.Text {
	return wording.Sentence(lang.T("bareme could not decide, so the teacher will: %s", "bareme n'a pas pu trancher, l'enseignant le fera : %s", why))
}

func tooDeepToFollow() lang.Text {
	return undecidedBecause(lang.T("the recursion goes deeper than bareme can follow; it may be right, or never end",
		"la récursion va plus loin que bareme ne peut la suivre ; elle est peut-être juste, ou bien sans fin"))
}

// undecidedAt words a gap of ours, at its place in the student's code.
func undecidedAt(gap protocol.Diagnostic) lang.Text {
	why := wording.ClipText(gap.Message)
	if gap.At.Line > 0 {
		why = lang.T("%s (%s, line %d)", "%s (%s, ligne %d)", why, gap.At.File, gap.At.Line)
	}
	return undecidedBecause(why)
}

// notUnderstood tells the student that a checker could not judge an answer. It says nothing of the case.
func notUnderstood(test lang.Text) lang.Text {
	return lang.T("bareme could not read your answer in the test “%s”, so the teacher will. Check that it is written as the statement asks.",
		"bareme n'a pas su lire votre réponse au test « %s », l'enseignant le fera. Vérifiez qu'elle est écrite comme l'énoncé le demande.", test)
}

func notDeclared(name, nearest string) lang.Text {
	if nearest != "" {
		return lang.T("The function %[1]s was not found, but you wrote %[2]s: did you mean %[1]s?",
			"La fonction %[1]s est introuvable, mais vous avez écrit %[2]s : vouliez-vous dire %[1]s ?", name, nearest)
	}
	return lang.T("The function %s was not found.", "La fonction %s est introuvable.", name)
}

func placeOf(at protocol.Position) result.Place {
	return result.Place{File: at.File, Line: at.Line, Column: at.Column}
}

func stillAStub(name string) lang.Text {
	return lang.T("%s is still as the starter gives it: it is yours to write.",
		"%s est encore telle que le fichier de départ la fournit : à vous de l'écrire.", name)
}
