package ledger

// This file holds the teacher's word on whose work is whose.

import (
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
)

// A Finding is what the teacher says that a work is.
type Finding string

// The findings.
const (
	AsRead   Finding = "as_read"  // one student's, under its own name
	Named    Finding = "named"    // one student's, who is called Ruling.Name
	Part     Finding = "part"     // a part of the work Ruling.Other
	Replaces Finding = "replaces" // a later version of the work Ruling.Other
	Several  Finding = "several"  // a folder or a file for each of several students
	Nobody   Finding = "nobody"   // no student's
)

// A Ruling settles a doubt about one work.
type Ruling struct {
	Work    string  `json:"work"` // its id
	Finding Finding `json:"finding"`
	Name    string  `json:"name,omitempty"`
	Other   string  `json:"other,omitempty"` // an id
}

// A settlement is a ruling that was carried out. It keeps the works that it took
// away, so that it can be undone, and so that they are known if they come again.
type settlement struct {
	Ruling
	Before []work            `json:"before"`
	After  map[string]string `json:"after"` // the hash of each work that it made, by id
}

var errWorkIsGone = lang.T("that work is no longer in the class", "ce rendu n'est plus dans la classe")

func (g *Ledger) work(id string) (work, bool) {
	i := slices.IndexFunc(g.state.Works, func(w work) bool { return w.ID == id })
	if i < 0 {
		return work{}, false
	}
	return g.state.Works[i], true
}

// Rule carries out a ruling. It comes before Enrol, and Record saves it.
func (g *Ledger) Rule(r Ruling) error {
	w, found := g.work(r.Work)
	if !found {
		return errWorkIsGone
	}
	before, after := []work{w}, []work(nil)
	w.Doubt = lang.Text{}
	switch r.Finding {
	case AsRead:
		w.Checked = true
		after = []work{w}
	case Named:
		if w.Owner = strings.Join(strings.Fields(r.Name), " "); w.Owner == "" {
			return lang.T("give the student's name", "indiquez le nom de l'élève")
		}
		after = []work{w}
	case Part, Replaces:
		other, found := g.work(r.Other)
		if !found || r.Other == r.Work {
			return lang.T("choose the other student", "choisissez l'autre élève")
		}
		before = append(before, other)
		if r.Finding == Replaces {
			other.Files, other.Assets, other.Notes, other.NoCode, other.Unreadable = nil, nil, nil, w.NoCode, w.Unreadable
		}
		after = []work{other.joined(w)}
	case Several:
		pieces := w.pieces()
		if len(pieces) < 2 {
			return lang.T("%s has only one Go file, so it cannot be shared out", "%s n'a qu'un fichier Go, et ne peut donc pas être réparti", w.name())
		}
		before, after = g.shareOut(w, before, pieces)
	case Nobody:
	default:
		return lang.T("say what this work is", "indiquez ce qu'est ce rendu")
	}
	s := settlement{Ruling: r, Before: before, After: map[string]string{}}
	for _, made := range after {
		s.After[made.ID] = made.hash()
	}
	g.state.Works = append(slices.DeleteFunc(g.state.Works, func(w work) bool { return s.took(w.ID) }), after...)
	g.state.Settlements = append(g.state.Settlements, s)
	return nil
}

func (s settlement) took(id string) bool {
	return slices.ContainsFunc(s.Before, func(w work) bool { return w.ID == id })
}

// shareOut makes a student of each piece of a work, or adds the piece to the one work that already bears its name.
func (g *Ledger) shareOut(whole work, before, pieces []work) (taken, made []work) {
	ids := map[string]bool{}
	for _, w := range g.state.Works {
		ids[strings.ToLower(w.ID)] = true
	}
	for _, piece := range pieces {
		namesakes := slices.DeleteFunc(slices.Clone(g.state.Works), func(w work) bool {
			return w.ID == whole.ID || person.Key(w.name()) != person.Key(piece.Name)
		})
		if len(namesakes) == 1 {
			before, made = append(before, namesakes[0]), append(made, namesakes[0].joined(piece))
		} else {
			piece.ID = unique(piece.Name, ids)
			made = append(made, piece)
		}
	}
	return before, made
}

// joined returns a work with the files of another, which go in a folder if a name is taken.
func (w work) joined(part work) work {
	folder := ""
	clashes := func(f workFile) bool {
		return slices.ContainsFunc(w.allFiles(), func(own workFile) bool { return own.Name == path.Join(folder, f.Name) })
	}
	for slices.ContainsFunc(part.allFiles(), clashes) {
		folder = path.Join(folder, SafeName(part.Name))
	}
	join := func(own, added []workFile) []workFile {
		all := slices.Clone(own)
		for _, f := range added {
			all = append(all, workFile{path.Join(folder, f.Name), f.Text})
		}
		slices.SortFunc(all, func(a, b workFile) int { return strings.Compare(a.Name, b.Name) })
		return all
	}
	w.Files, w.Assets, w.Notes = join(w.Files, part.Files), join(w.Assets, part.Assets), slices.Concat(w.Notes, part.Notes)
	if w.Doubt = (lang.Text{}); len(w.Files) > 0 {
		w.NoCode, w.Unreadable = false, lang.Text{}
	}
	return w
}

// pieces cuts a work at the first level where its Go files part ways: each folder or file there is a piece, named after it.
func (w work) pieces() (pieces []work) {
	if len(w.Files) < 2 {
		return nil
	}
	top := w.Files[0].Name
	for top != "" && slices.ContainsFunc(w.Files, func(f workFile) bool { return !strings.HasPrefix(f.Name, top) }) {
		top, _ = path.Split(strings.TrimSuffix(top, "/"))
	}
	place := func(f workFile) (piece int, name string, moved workFile) {
		name, rest, inFolder := strings.Cut(strings.TrimPrefix(f.Name, top), "/")
		if !inFolder {
			name, rest = strings.TrimSuffix(name, path.Ext(name)), name
		}
		return slices.IndexFunc(pieces, func(p work) bool { return person.Key(p.Name) == person.Key(name) }), name, workFile{rest, f.Text}
	}
	for _, f := range w.Files {
		if i, name, moved := place(f); i < 0 {
			pieces = append(pieces, work{Name: name, Files: []workFile{moved}})
		} else {
			pieces[i] = pieces[i].joined(work{Name: name, Files: []workFile{moved}})
		}
	}
	for _, f := range w.Assets {
		if i, _, moved := place(f); i >= 0 {
			pieces[i].Assets = append(pieces[i].Assets, moved)
		}
	}
	return pieces
}

// canReverse reports whether nothing has happened since to the works of a settlement.
func (g *Ledger) canReverse(i int) bool {
	s := g.state.Settlements[i]
	for id, hash := range s.After {
		if w, found := g.work(id); !found || w.hash() != hash ||
			slices.ContainsFunc(g.state.Settlements[i+1:], func(later settlement) bool { return later.took(id) }) {
			return false
		}
	}
	return !slices.ContainsFunc(g.state.Works, func(w work) bool { return s.took(w.ID) && s.After[w.ID] == "" })
}

// ErrIrreversible says that a ruling is gone, or has been overtaken.
var ErrIrreversible = lang.T("that can no longer be undone, as the work has changed since", "cela ne peut plus être annulé, car le rendu a changé depuis")

// Reverse undoes the last ruling on a work. It comes before Enrol, and Record saves it.
func (g *Ledger) Reverse(id string) error {
	for i, s := range slices.Backward(g.state.Settlements) {
		if s.Work == id && g.canReverse(i) {
			g.state.Works = append(slices.DeleteFunc(g.state.Works, func(w work) bool { return s.After[w.ID] != "" }), s.Before...)
			g.state.Settlements = slices.Delete(g.state.Settlements, i, i+1)
			return nil
		}
	}
	return ErrIrreversible
}
