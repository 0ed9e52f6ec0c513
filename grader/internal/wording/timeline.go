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
}

// Timeline shows what the goroutines of a run did, with the lines of the student's
// files. It returns nil if there was only one, or if the run met a limit.
func Timeline(o protocol.Outcome, files []protocol.File, language lang.Code) *result.Timeline {
	c, n := o.Concurrency, &narrator{language: language, files: files}
	switch {
	case c == nil:
	case o.Ending == protocol.Raced && c.Race != nil:
		n.Kind, n.Title = result.Race, lang.T("Nothing makes one of these wait for the other", "Rien n'oblige l'un de ces accès à attendre l'autre").In(language)
		for _, a := range []protocol.Access{c.Race.First, c.Race.Second} {
			does := access(a, variable(c.Race))
			if !a.Result {
				does = inCaller(does, a.At)
			}
			n.add(a.Goroutine, does, a.At, true)
		}
	case o.Ending == protocol.Blocked:
		n.Kind, n.Title = result.Deadlock, lang.T("What each goroutine waits for", "Ce qu'attend chaque goroutine").In(language)
		for _, w := range c.Waiting {
			_, own := n.lineAt(w.At)
			n.add(w.Goroutine, alike(inCaller(Waiting(w.On), w.At), w.Others), w.At, own)
		}
	case o.Ending.RanToItsEnd() || o.Ending == protocol.Panicked:
		n.Kind, n.Title = result.Turns, lang.T("The order in which the goroutines ran", "L'ordre dans lequel les goroutines ont tourné").In(language)
		n.addTurns(c)
		n.addEnd(o)
	}
	slices.SortFunc(n.Goroutines, func(a, b result.Goroutine) int { return a.Number - b.Number })
	if c == nil || len(n.Events) == 0 || len(n.Goroutines) < 2 && c.Alive < 2 {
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

// addEnd tells of the last turn.
func (n *narrator) addEnd(o protocol.Outcome) {
	switch c := o.Concurrency; {
	case o.Ending == protocol.Panicked:
		n.add(c.Last, lang.T("runs, then panics", "avance, puis panique"), o.At, true)
	case len(n.Events) == 0:
		n.add(c.Last, lang.T("runs to the end without waiting: no other goroutine has had a turn",
			"va jusqu'au bout sans attendre : aucune autre goroutine n'a eu son tour"), protocol.Position{}, true)
	case o.Test != nil:
		n.add(c.Last, lang.T("runs, and the test is over", "avance, et le test se termine"), protocol.Position{}, false)
	default:
		n.add(c.Last, lang.T("runs, and the call is over", "avance, et l'appel se termine"), protocol.Position{}, false)
	}
}

// inCaller adds to what a goroutine does that it is in a driver, whose places are not given.
func inCaller(does lang.Text, at protocol.Position) lang.Text {
	if at.Line > 0 {
		return does
	}
	return lang.T("%s, %s", "%s, %s", does, where(at))
}

func stopping(t protocol.Turn) lang.Text {
	switch t.Stop {
	case protocol.Waits:
		return lang.T("runs, then %s", "avance, puis %s", Waiting(t.On))
	case protocol.GivesWay:
		return lang.T("runs, then lets the others go first", "avance, puis laisse passer les autres")
	case protocol.Interrupted:
		return lang.T("runs, then is paused %s", "avance, puis est mise en pause %s", moment(t.On))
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
		return lang.T("in the middle of its work", "en plein travail")
	}
}

func (n *narrator) skip(turns int) {
	text := lang.T("… %d other turns", "… %d autres tours", turns)
	if turns == 1 {
		text = lang.T("… one other turn", "… un autre tour")
	}
	if turns > 0 {
		n.Events = append(n.Events, result.Event{Text: text.In(n.language)})
	}
}

// add tells what a goroutine does.
func (n *narrator) add(g protocol.Goroutine, does lang.Text, at protocol.Position, blamed bool) {
	if lane := (result.Goroutine{Number: g.Number, Origin: n.origin(g).In(n.language)}); !slices.Contains(n.Goroutines, lane) {
		n.Goroutines = append(n.Goroutines, lane)
	}
	event := result.Event{Goroutine: g.Number, Blamed: blamed}
	switch code, own := n.lineAt(at); {
	case own:
		event.Place, event.Code = result.Place{File: at.File, Line: at.Line}, code
	case at.Line > 0:
		does = lang.T("%s, %s", "%s, %s", does, where(at))
	}
	event.Text = does.In(n.language)
	n.Events = append(n.Events, event)
}

func (n *narrator) origin(g protocol.Goroutine) lang.Text {
	switch _, own := n.lineAt(g.Start); {
	case g.Number == 1:
		return lang.T("the main one", "la principale")
	case own && len(n.files) == 1:
		return lang.T("started at line %d", "lancée à la ligne %d", g.Start.Line)
	case g.Start.Line > 0:
		return lang.T("started at %s", "lancée à %s", Line(g.Start))
	}
	return lang.T("started by the caller", "lancée par l'appelant")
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
