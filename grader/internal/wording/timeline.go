package wording

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

// A narrator writes a timeline.
type narrator struct {
	result.Timeline
	language lang.Code
	files    []protocol.File // the student's
	numbers  []int           // of Goroutines
}

// Timeline shows what the goroutines of a run did, with the lines of the student's
// files. It returns nil if there was only one, or if their order tells nothing.
func Timeline(o protocol.Outcome, files []protocol.File, language lang.Code) *result.Timeline {
	c, n := o.Concurrency, &narrator{language: language, files: files}
	switch {
	case c == nil:
	case o.Ending == protocol.Raced && c.Race != nil:
		n.Title = lang.T("The two accesses that race", "Les deux accès en compétition").In(language)
		for _, a := range []protocol.Access{c.Race.First, c.Race.Second} {
			n.add(a.Goroutine, Access(a, Variable(c.Race)), a.At, true)
		}
	case o.Ending == protocol.Blocked:
		n.Title = lang.T("Where each goroutine waits", "Où chaque goroutine attend").In(language)
		for _, w := range c.Waiting {
			n.add(w.Goroutine, Alike(Waiting(w.On), w.Others), w.At, true)
		}
	case o.Ending.RanToItsEnd() || o.Ending == protocol.Panicked:
		n.Title = lang.T("The order in which the goroutines ran", "L'ordre dans lequel les goroutines se sont exécutées").In(language)
		n.addTurns(c)
	}
	if len(n.Goroutines) < 2 {
		return nil
	}
	return &n.Timeline
}

func (n *narrator) addTurns(c *protocol.Concurrency) {
	n.skip(c.TurnsBefore)
	for _, t := range c.Turns {
		n.add(t.Goroutine, stopping(t), t.At, t.Stop == protocol.Interrupted)
	}
	n.skip(c.TurnsAfter)
}

func stopping(t protocol.Turn) lang.Text {
	switch t.Stop {
	case protocol.Waits:
		return lang.T("runs, then %s", "avance, puis %s", Waiting(t.On))
	case protocol.GivesWay:
		return lang.T("runs, then lets the others go first", "avance, puis laisse passer les autres")
	case protocol.Interrupted:
		return lang.T("runs, and is interrupted %s", "avance, et est interrompue %s", moment(t.On))
	default:
		return lang.T("runs to its end", "va jusqu'à son terme")
	}
}

func moment(before protocol.Operation) lang.Text {
	switch before {
	case protocol.Starting:
		return lang.T("just after it starts a goroutine", "juste après avoir lancé une goroutine")
	case protocol.Locking, protocol.ReadLocking:
		return lang.T("just before it takes a lock", "juste avant de prendre un verrou")
	case protocol.Atomic:
		return lang.T("just before an atomic operation", "juste avant une opération atomique")
	case protocol.GroupCounting, protocol.GroupWaiting:
		return lang.T("just before it uses a WaitGroup", "juste avant d'utiliser un WaitGroup")
	case protocol.Sending:
		return lang.T("just before it sends", "juste avant d'envoyer")
	case protocol.Receiving:
		return lang.T("just before it receives", "juste avant de recevoir")
	case protocol.Closing:
		return lang.T("just before it closes a channel", "juste avant de fermer un canal")
	case protocol.Selecting:
		return lang.T("just before a select", "juste avant un select")
	case protocol.Printing:
		return lang.T("just before it prints", "juste avant d'afficher")
	default:
		return lang.T("on its way", "en chemin")
	}
}

func (n *narrator) skip(turns int) {
	if turns > 0 {
		text := lang.T("other turns: %d", "autres tours : %d", turns)
		n.Events = append(n.Events, result.Event{Goroutine: -1, Text: text.In(n.language)})
	}
}

func (n *narrator) add(g protocol.Goroutine, does lang.Text, at protocol.Position, blamed bool) {
	if !slices.Contains(n.numbers, g.Number) {
		n.numbers, n.Goroutines = append(n.numbers, g.Number), append(n.Goroutines, n.name(g).In(n.language))
	}
	event := result.Event{Goroutine: slices.Index(n.numbers, g.Number), Text: does.In(n.language), Blamed: blamed}
	switch code, own := n.lineAt(at); {
	case own:
		event.Place, event.Code = result.Place{File: at.File, Line: at.Line}, code
	case at.Line > 0:
		event.Text = atLine(does, at, "").In(n.language)
	}
	n.Events = append(n.Events, event)
}

func (n *narrator) name(g protocol.Goroutine) lang.Text {
	switch _, own := n.lineAt(g.Start); {
	case g.Number == 1:
		return lang.T("first goroutine", "première goroutine")
	case own && len(n.files) == 1:
		return lang.T("goroutine %d, started at %s", "goroutine %d, lancée à %s", g.Number, Line(g.Start, g.Start.File))
	case g.Start.Line > 0:
		return lang.T("goroutine %d, started at %s", "goroutine %d, lancée à %s", g.Number, Line(g.Start, ""))
	}
	return lang.T("goroutine %d, started by the caller", "goroutine %d, lancée par l'appelant", g.Number)
}

// lineAt returns a line of the student's, and whether the place is in one.
func (n *narrator) lineAt(at protocol.Position) (string, bool) {
	i := slices.IndexFunc(n.files, func(f protocol.File) bool { return f.Name == at.File })
	if i < 0 || at.Line < 1 {
		return "", false
	}
	lines := strings.Split(n.files[i].Text, "\n")
	return Clip(strings.TrimSpace(lines[min(at.Line, len(lines))-1]), MaxBrief), true
}
