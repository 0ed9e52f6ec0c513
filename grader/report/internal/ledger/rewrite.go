package ledger

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/marks"
)

// A rewrite is a run's bringing of marks.csv to new maxima. The state is saved first, then
// marks.csv, then its copy, and the run may be killed between them. So the state says enough
// for the next run to tell which maxima the file has, even in the rows that do not give theirs.
type rewrite struct {
	From map[string]float64 `json:"from"` // the maxima that changed, as they were
	// These are the hashes of marks.csv before and after, and of its copy before.
	Read    string `json:"read"`
	Written string `json:"written"`
	Copy    string `json:"copy"`
}

func hashOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// reached reports whether marks.csv, which the teacher may have edited since, has had the rewrite.
func (r *rewrite) reached(file, itsCopy []byte) bool {
	if hash := hashOf(file); hash == r.Written || hash == r.Read {
		return hash == r.Written
	}
	return hashOf(itsCopy) != r.Copy || r.Copy == r.Written
}

// pastOf returns what the content of marks.csv was typed against.
func (g *Ledger) pastOf(file []byte) marks.Past {
	past := g.state.Past
	if r := g.state.Rewrite; r != nil {
		if itsCopy, _ := g.store.Read(marksCopy); !r.reached(file, itsCopy) { // keepMarks reports any error
			for question, most := range r.From {
				past = past.With(question, most)
			}
		}
	}
	return past
}

// recoverPast works out the past of a folder that was written before the past was kept.
func (s *state) recoverPast() {
	i := slices.IndexFunc(s.Works, func(w work) bool { return s.Memory[w.ID] != nil })
	if s.Past.Maxima == nil && i >= 0 {
		s.Past.Maxima = marks.PastOf(s.Memory[s.Works[i].ID]).Maxima
	}
}

// showMaxima adds this run's maxima to the past, and says which have changed. read is what sheet was made from.
func (g *Ledger) showMaxima(sheet *marks.Sheet, read []byte) error {
	past, changed := g.pastOf(read), map[string]float64{}
	for _, e := range g.class.Exercises {
		for _, q := range e.Questions {
			name := nameOf(e, q)
			was := past.Shown(name)
			now := cmp.Or(q.Max, was, q.OwnMax)
			if now != was {
				past = past.With(name, now)
			}
			if now != was && was > 0 {
				changed[name] = was
				g.note(lang.T("%s was out of %v: it is now out of %v.", "%s était sur %v : la question est désormais sur %v.", name, decimal(was), decimal(now)))
			}
		}
	}
	g.noteDropped()
	g.state.Past, g.state.Rewrite = past, nil
	if len(changed) == 0 || !sheet.Changed() {
		return nil
	}
	var written bytes.Buffer
	itsCopy, err := g.store.Read(marksCopy)
	err = cmp.Or(err, sheet.Write(&written))
	g.state.Rewrite = &rewrite{From: changed, Read: hashOf(read), Written: hashOf(written.Bytes()), Copy: hashOf(itsCopy)}
	return err
}

// noteDropped tells of the questions that this run drops.
func (g *Ledger) noteDropped() {
	for _, name := range slices.Sorted(maps.Keys(g.settings.Points)) {
		if was, chosen := g.state.Settings.Points[name]; g.settings.Points[name] == 0 && (!chosen || was > 0) {
			g.note(lang.T("%[1]s is dropped from the total. Any marks for it stay in marks.csv, and --points %[1]s= brings it back.",
				"%[1]s ne compte plus dans le total. Ses notes éventuelles restent dans marks.csv, et --points %[1]s= la rétablit.", name))
		}
	}
}
