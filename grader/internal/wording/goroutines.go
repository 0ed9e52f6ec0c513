package wording

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// maxPlaces is how many of the places of a deadlock a sentence names.
const maxPlaces = 6

// Line names a place with its file.
func Line(at protocol.Position) lang.Text {
	return lang.T("line %d of %s", "la ligne %d de %s", at.Line, path.Base(at.File))
}

// Clash tells in a sentence of the race or the deadlock that ended a run. It returns the zero Text for any other ending.
func Clash(o protocol.Outcome) lang.Text {
	if o.Ending != protocol.Raced && o.Ending != protocol.Blocked {
		return lang.Text{}
	}
	return lang.T("There is %s.", "Il y a %s.", clash(o))
}

// clash names a race or a deadlock, with its lines. The timeline says what each goroutine does there.
func clash(o protocol.Outcome) lang.Text {
	c := cmp.Or(o.Concurrency, &protocol.Concurrency{})
	switch {
	case o.Ending == protocol.Raced && c.Race != nil:
		return lang.T("a data race on %s, %s", "une situation de compétition (data race) sur %s, %s", variable(c.Race), where(c.Race.First.At, c.Race.Second.At))
	case o.Ending == protocol.Raced:
		return lang.T("a data race", "une situation de compétition (data race)")
	case len(c.Waiting) == 0:
		return lang.T("a deadlock: the code waits for ever", "un interblocage : le code attend sans fin")
	case len(c.Waiting) == 1:
		return lang.T("a deadlock: the main goroutine %s %s, and no other is there to end that wait",
			"un interblocage : la goroutine principale %s %s, et aucune autre n'est là pour y mettre fin", Waiting(c.Waiting[0].On), where(c.Waiting[0].At))
	}
	var places []protocol.Position
	for _, w := range c.Waiting {
		places = append(places, w.At)
	}
	return lang.T("a deadlock: every goroutine waits for ever, %s", "un interblocage : toutes les goroutines attendent sans fin, %s", where(places...))
}

// where lists some places, file by file: "at lines 3 and 8 of sum.go".
func where(places ...protocol.Position) lang.Text {
	lines, count := map[string][]int{}, 0
	for _, at := range places {
		if at.Line > 0 && count < maxPlaces && !slices.Contains(lines[at.File], at.Line) {
			lines[at.File], count = append(lines[at.File], at.Line), count+1
		}
	}
	var parts []lang.Text
	for _, file := range slices.Sorted(maps.Keys(lines)) {
		var numbers []lang.Text
		for _, line := range slices.Sorted(slices.Values(lines[file])) {
			numbers = append(numbers, lang.Same(strconv.Itoa(line)))
		}
		if len(numbers) == 1 {
			parts = append(parts, lang.T("at line %s of %s", "à la ligne %s de %s", numbers[0], path.Base(file)))
		} else {
			parts = append(parts, lang.T("at lines %s of %s", "aux lignes %s de %s", list(numbers), path.Base(file)))
		}
	}
	if slices.ContainsFunc(places, func(at protocol.Position) bool { return at.Line == 0 }) {
		parts = append(parts, lang.T("in the code that calls yours", "dans le code qui appelle le vôtre"))
	}
	return list(parts)
}

// list joins one item or more with commas, and "and" before the last.
func list(items []lang.Text) lang.Text {
	switch len(items) {
	case 1:
		return items[0]
	case 2:
		return lang.T("%s and %s", "%s et %s", items[0], items[1])
	}
	return lang.T("%s, %s", "%s, %s", items[0], list(items[1:]))
}

func variable(r *protocol.Race) lang.Text {
	if r.Variable == "" {
		return lang.T("a shared value", "une valeur partagée")
	}
	return lang.Same(Clip(r.Variable, MaxBrief))
}

// access says what one side of a race does to its variable.
func access(a protocol.Access, variable lang.Text) lang.Text {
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

// alike adds to what a goroutine does that some others do the same.
func alike(does lang.Text, others int) lang.Text {
	switch others {
	case 0:
		return does
	case 1:
		return lang.T("%s, and so does one other", "%s, comme une autre", does)
	}
	return lang.T("%s, and so do %d others", "%s, comme %d autres", does, others)
}

func tooManyGoroutines(o protocol.Outcome) lang.Text {
	limit := protocol.MaxGoroutines
	if o.Concurrency != nil {
		limit = o.Concurrency.Alive
	}
	return lang.T("it has more than %d goroutines at one time; look for a loop or a recursion that starts them without end",
		"il a plus de %d goroutines en même temps ; cherchez une boucle ou une récursion qui en lance sans fin", limit)
}
