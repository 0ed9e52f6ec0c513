package explain

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// Goroutines explains a race, a deadlock, or a panic over a channel or a lock. It returns the zero Text for any other ending.
func Goroutines(o protocol.Outcome) lang.Text {
	switch c := o.Concurrency; {
	case o.Ending == protocol.Panicked:
		return misuse(o.Panic)
	case c == nil:
	case o.Ending == protocol.Raced && c.Race != nil:
		return race(c.Race)
	case o.Ending == protocol.Blocked:
		return deadlock(c.Waiting)
	}
	return lang.Text{}
}

func race(r *protocol.Race) lang.Text {
	switch {
	case r.First.Result || r.Second.Result:
		return lang.T("Wait for your goroutines before you return, with a sync.WaitGroup or a channel. time.Sleep does not promise that they have finished.",
			"Attendez vos goroutines avant de renvoyer le résultat, avec un sync.WaitGroup ou un canal. time.Sleep ne garantit pas qu'elles ont fini.")
	case isTeachers(r.First) && isTeachers(r.Second):
		return lang.T("Both accesses are in the exercise's code, but it counts on yours to keep them apart: with a lock, a channel, or by waiting for its goroutines.",
			"Les deux accès sont dans le code de l'exercice, mais il compte sur le vôtre pour les séparer : par un verrou, un canal, ou en attendant ses goroutines.")
	case isUnseenRead(r.First) || isUnseenRead(r.Second):
		return lang.T("The caller reads what a goroutine writes. Does a method lack the * of a pointer receiver? Each call then copies the whole value, lock included. Otherwise, wait for your goroutines before you hand over what they write.",
			"L'appelant lit ce qu'écrit une goroutine. Manque-t-il l'étoile d'un pointeur au receveur d'une méthode ? Chaque appel copie alors toute la valeur, verrou compris. Sinon, attendez vos goroutines avant de livrer ce qu'elles écrivent.")
	case r.First.Atomic || r.Second.Atomic:
		return lang.T("A variable that one goroutine uses with sync/atomic must be used that way by all of them, even to read it.",
			"Une variable qu'une goroutine utilise avec sync/atomic doit l'être ainsi par toutes, même en lecture.")
	}
	return lang.T("A race is a fault even when the answer comes out right. Hold the same sync.Mutex for every access, reads included; or send the value on a channel; or wait until the other goroutine has finished. time.Sleep is not enough.",
		"C'est une faute même quand la réponse est juste. Prenez le même sync.Mutex pour chaque accès, lectures comprises ; ou envoyez la valeur sur un canal ; ou attendez que l'autre goroutine ait fini. time.Sleep ne suffit pas.")
}

func isTeachers(a protocol.Access) bool {
	return a.At.Line == 0 || strings.HasSuffix(a.At.File, "_test.go")
}

func isUnseenRead(a protocol.Access) bool { return isTeachers(a) && !a.Write && !a.Atomic }

// deadlock gives the advice for the likeliest cause among the waits: those at the top wait for the others.
func deadlock(waits []protocol.Wait) lang.Text {
	has := func(operations ...protocol.Operation) bool {
		return slices.ContainsFunc(waits, func(w protocol.Wait) bool { return slices.Contains(operations, w.On) })
	}
	switch {
	case has(protocol.NilChannel):
		return lang.T("A channel is nil until it is made with make, and a nil channel never sends or receives.",
			"Un canal vaut nil tant qu'il n'est pas créé avec make, et un canal nil n'envoie ni ne reçoit jamais.")
	case has(protocol.Locking, protocol.ReadLocking):
		return lang.T("Check that each Lock has its Unlock on every path, that no function takes a lock which its caller holds, and that several locks are always taken in the same order.",
			"Vérifiez que chaque Lock a son Unlock sur tous les chemins, qu'aucune fonction ne prend un verrou que tient son appelant, et que plusieurs verrous sont toujours pris dans le même ordre.")
	case has(protocol.Sending):
		return lang.T("A send waits until another goroutine receives, unless the channel has room in its buffer. Check that someone receives while it waits.",
			"Un envoi attend qu'une autre goroutine reçoive, sauf s'il reste de la place dans le tampon du canal. Vérifiez que quelqu'un reçoit pendant ce temps.")
	case has(protocol.Receiving, protocol.Selecting):
		return lang.T("Check that there is a send for each receive. A range over a channel ends only when the channel is closed.",
			"Vérifiez qu'il y a un envoi pour chaque réception. Un range sur un canal ne se termine que quand le canal est fermé.")
	case has(protocol.GroupWaiting):
		return lang.T("Check that each Add has its Done, on the same WaitGroup: one that is passed by value is a copy, so pass its address.",
			"Vérifiez que chaque Add a son Done, sur le même WaitGroup : s'il est passé par valeur, c'est une copie, passez donc son adresse.")
	}
	return lang.Text{}
}

// misuse explains the text of a panic.
func misuse(text string) lang.Text {
	switch {
	case strings.Contains(text, "send on closed channel"):
		return lang.T("Close a channel only when all its senders have finished. If a WaitGroup counts them, call Add before the go statement, not in the goroutine.",
			"Ne fermez un canal que quand tous ceux qui y envoient ont fini. Si un WaitGroup les compte, appelez Add avant l'instruction go, pas dans la goroutine.")
	case strings.Contains(text, "close of closed channel"):
		return lang.T("A channel may be closed only once: give that job to a single goroutine.",
			"Un canal ne se ferme qu'une fois : confiez cette tâche à une seule goroutine.")
	case strings.Contains(text, "negative WaitGroup counter"):
		return lang.T("Done was called more often than Add allows. Call Add before the go statement, and Done once in each goroutine.",
			"Done a été appelée plus de fois que Add ne le permet. Appelez Add avant l'instruction go, et Done une fois dans chaque goroutine.")
	case strings.Contains(text, "nlock of unlocked"):
		return lang.T("Each Unlock needs a Lock before it, on the same mutex. Look for a path that unlocks twice, as with defer.",
			"Chaque Unlock doit suivre un Lock, sur le même mutex. Cherchez un chemin qui déverrouille deux fois, par exemple avec defer.")
	}
	return lang.Text{}
}
