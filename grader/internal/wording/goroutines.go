package wording

import (
	"path"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// maxWaits is how many of the goroutines of a deadlock a sentence names.
const maxWaits = 4

// Line names a place, and its file too unless that is the one in which the reader is taken to be.
func Line(at protocol.Position, in string) lang.Text {
	if at.File == in {
		return lang.T("line %d", "la ligne %d", at.Line)
	}
	return lang.T("line %d of %s", "la ligne %d de %s", at.Line, path.Base(at.File))
}

// atLine follows a verb with its place.
func atLine(verb lang.Text, at protocol.Position, in string) lang.Text {
	if at.Line == 0 {
		return lang.T("%s, in the code that calls yours", "%s, dans le code qui appelle le vôtre", verb)
	}
	return lang.T("%s at %s", "%s à %s", verb, Line(at, in))
}

// Goroutine names one.
func Goroutine(g protocol.Goroutine) lang.Text {
	if g.Number == 1 {
		return lang.T("the first goroutine", "la première goroutine")
	}
	return lang.T("goroutine %d", "la goroutine %d", g.Number)
}

// Variable names the one of a race.
func Variable(r *protocol.Race) lang.Text {
	if r.Variable == "" {
		return lang.T("a shared value", "une valeur partagée")
	}
	return lang.Same(Clip(r.Variable, MaxBrief))
}

// Access says what one side of a race does to its variable.
func Access(a protocol.Access, variable lang.Text) lang.Text {
	switch {
	case a.Result:
		return lang.T("reads %s in the result of the call", "lit %s dans le résultat de l'appel", variable)
	case a.Atomic && a.Write:
		return lang.T("writes %s atomically", "écrit %s de façon atomique", variable)
	case a.Atomic:
		return lang.T("reads %s atomically", "lit %s de façon atomique", variable)
	case a.Write:
		return lang.T("writes %s", "écrit %s", variable)
	}
	return lang.T("reads %s", "lit %s", variable)
}

func whyRaced(o protocol.Outcome) lang.Text {
	if o.Concurrency == nil || o.Concurrency.Race == nil {
		return lang.T("it has a data race", "il a une situation de compétition (data race)")
	}
	r := o.Concurrency.Race
	side := func(a protocol.Access) lang.Text {
		does := lang.T("%s %s", "%s %s", Goroutine(a.Goroutine), Access(a, Variable(r)))
		if a.Result {
			return does
		}
		return atLine(does, a.At, o.At.File)
	}
	return lang.T("it has a data race; %s, %s, and nothing puts the two in order",
		"il a une situation de compétition (data race) ; %s, %s, et rien n'ordonne ces deux accès", side(r.First), side(r.Second))
}

// Waiting says what a goroutine waits for.
func Waiting(on protocol.Operation) lang.Text {
	switch on {
	case protocol.Locking:
		return lang.T("waits for a lock", "attend un verrou")
	case protocol.ReadLocking:
		return lang.T("waits for a read lock", "attend un verrou en lecture")
	case protocol.GroupWaiting:
		return lang.T("waits for a WaitGroup", "attend un WaitGroup")
	case protocol.CondWaiting:
		return lang.T("waits for a condition", "attend une condition")
	case protocol.OnceWaiting:
		return lang.T("waits for a Once", "attend un Once")
	case protocol.Sending:
		return lang.T("waits to send", "attend de pouvoir envoyer")
	case protocol.Receiving:
		return lang.T("waits to receive", "attend de recevoir")
	case protocol.Selecting:
		return lang.T("waits in a select", "attend dans un select")
	case protocol.NilChannel:
		return lang.T("waits on a nil channel", "attend sur un canal nil")
	case protocol.EmptySelect:
		return lang.T("waits in an empty select", "attend dans un select vide")
	case protocol.Sleeping:
		return lang.T("sleeps", "dort")
	case protocol.ReadingPipe:
		return lang.T("waits to read from a pipe", "attend de lire dans un tube")
	case protocol.Exiting:
		return lang.T("has called runtime.Goexit", "a appelé runtime.Goexit")
	default:
		return lang.T("waits", "attend")
	}
}

// Alike adds to what a goroutine does that some others do the same.
func Alike(does lang.Text, others int) lang.Text {
	switch others {
	case 0:
		return does
	case 1:
		return lang.T("%s, like one other", "%s, comme une autre", does)
	}
	return lang.T("%s, like %d others", "%s, comme %d autres", does, others)
}

// Wait says where a goroutine waits, to a reader who is in a file.
func Wait(w protocol.Wait, in string) lang.Text {
	return Alike(atLine(lang.T("%s %s", "%s %s", Goroutine(w.Goroutine), Waiting(w.On)), w.At, in), w.Others)
}

func whyBlocked(o protocol.Outcome) lang.Text {
	if o.Concurrency == nil || len(o.Concurrency.Waiting) == 0 {
		return lang.T("it waits for ever, in a deadlock", "il attend sans fin, dans un interblocage")
	}
	waits := o.Concurrency.Waiting
	if len(waits) == 1 {
		return lang.T("it %s, and no other goroutine is left to end that wait", "il %s, et il ne reste aucune autre goroutine pour y mettre fin",
			atLine(Waiting(waits[0].On), waits[0].At, o.At.File))
	}
	text := lang.T("it is in a deadlock", "il est en interblocage")
	for i, w := range waits {
		if i == maxWaits {
			return lang.T("%s; and so on", "%s ; etc.", text)
		}
		text = lang.T("%s; %s", "%s ; %s", text, Wait(w, o.At.File))
	}
	return text
}
