package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"github.com/bareme/bareme/grader/internal/person"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/book"
	"github.com/bareme/bareme/grader/report/internal/roster"
	"github.com/bareme/bareme/grader/submission"
)

// A work is the stored form of a submission.
type work struct {
	ID          string      `json:"id"`
	Name        string      `json:"name"`
	Participant string      `json:"participant,omitempty"`
	Files       []workFile  `json:"files,omitempty"`
	NoCode      bool        `json:"no_code,omitempty"`
	Notes       []lang.Text `json:"notes,omitempty"`
	Unreadable  lang.Text   `json:"unreadable,omitzero"`
}

type workFile struct {
	Name string `json:"name"`
	Text []byte `json:"text"` // a JSON string would not keep invalid UTF-8
}

func workOf(sub submission.Submission) work {
	w := work{ID: sub.ID, Name: sub.Name, Participant: sub.Participant, NoCode: sub.NoCode, Notes: sub.Notes, Unreadable: sub.Unreadable}
	for _, file := range sub.Files {
		w.Files = append(w.Files, workFile{file.Name, []byte(file.Text)})
	}
	return w
}

func (w work) submission() submission.Submission {
	sub := submission.Submission{ID: w.ID, Name: w.Name, Participant: w.Participant, NoCode: w.NoCode, Notes: w.Notes, Unreadable: w.Unreadable}
	for _, file := range w.Files {
		sub.Files = append(sub.Files, submission.File{Name: file.Name, Text: string(file.Text)})
	}
	return sub
}

func (w work) hasSameFiles(other work) bool {
	return slices.EqualFunc(w.Files, other.Files, func(a, b workFile) bool { return a.Name == b.Name && slices.Equal(a.Text, b.Text) })
}

// merge puts a run's submissions among those of earlier runs. Each takes the
// place and the id of the same student's, so that the teacher's marks follow.
func (g *Gradebook) merge(submissions []submission.Submission, forget bool) {
	earlier, later := g.state.Works, make([]work, len(submissions))
	for i, sub := range submissions {
		later[i] = workOf(sub)
	}
	predecessor := pair(earlier, later)
	taken := map[string]bool{}
	var kept []work
	for i, w := range earlier {
		taken[strings.ToLower(w.ID)] = true
		if !slices.Contains(predecessor, i) {
			kept = append(kept, w)
		}
	}
	var replaced, doubtful []string
	for i := range later {
		w := &later[i]
		if predecessor[i] < 0 {
			w.ID = unique(w.ID, taken)
			if !forget && slices.ContainsFunc(kept, w.mayBe) {
				doubtful = append(doubtful, w.ID)
			}
			continue
		}
		old := earlier[predecessor[i]]
		w.ID, w.Name, w.Participant = old.ID, old.Name, cmp.Or(old.Participant, w.Participant)
		if !w.hasSameFiles(old) {
			replaced = append(replaced, w.Name)
		}
	}
	g.noteAbout(replaced, lang.T("This run's work replaces that of the last run", "Le rendu de cette correction remplace celui de la précédente"))
	g.noteAbout(doubtful, lang.T("Added beside a namesake of an earlier run, since it is unclear whose work it replaces",
		"Ajouté à côté d'un homonyme déjà corrigé, faute de savoir de qui il remplace le rendu"))
	g.state.Works = later
	switch names := namesOf(kept); {
	case forget:
		g.noteAbout(names, lang.T("Dropped, as --forget asks", "Retirés, comme le demande --forget"))
		return
	case len(later) > 0:
		g.noteAbout(names, lang.T("Kept from an earlier run (--forget would drop them)", "Conservés d'une correction précédente (--forget les retirerait)"))
	}
	g.state.Works = append(later, kept...)
}

// mayBe reports whether two works bear one name, with no number to tell them apart.
func (w work) mayBe(other work) bool {
	return person.Key(w.Name) == person.Key(other.Name) && (w.Participant == "" || other.Participant == "" || w.Participant == other.Participant)
}

// pair returns, for each later work, the index of the same student's earlier one,
// or -1. The surest signs come first, and none counts where it fits two works.
func pair(earlier, later []work) []int {
	candidates := make([][]int, len(later))
	byName := map[string][]int{}
	for j, w := range earlier {
		byName[person.Key(w.Name)] = append(byName[person.Key(w.Name)], j)
	}
	for i, w := range later {
		candidates[i] = slices.DeleteFunc(slices.Clone(byName[person.Key(w.Name)]), func(j int) bool { return !w.mayBe(earlier[j]) })
	}
	predecessor, paired := slices.Repeat([]int{-1}, len(later)), map[int]bool{}
	for _, same := range []func(i, j int) bool{
		func(i, j int) bool {
			return later[i].Participant != "" && later[i].Participant == earlier[j].Participant
		},
		func(i, j int) bool { return later[i].ID == earlier[j].ID && later[i].hasSameFiles(earlier[j]) },
		func(i, j int) bool { return len(later[i].Files) > 0 && later[i].hasSameFiles(earlier[j]) },
		func(i, j int) bool { // ids part namesakes only if they are all there again
			return later[i].ID == earlier[j].ID && len(candidates[i]) <= countFunc(later, later[i].mayBe)
		},
		func(int, int) bool { return true },
	} {
		fits, claims := make([][]int, len(later)), map[int]int{}
		for i := range later {
			for _, j := range candidates[i] {
				if predecessor[i] < 0 && !paired[j] && same(i, j) {
					fits[i] = append(fits[i], j)
					claims[j]++
				}
			}
		}
		for i, fit := range fits {
			if len(fit) == 1 && claims[fit[0]] == 1 {
				predecessor[i], paired[fit[0]] = fit[0], true
			}
		}
	}
	return predecessor
}

func countFunc[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		if counts(item) {
			n++
		}
	}
	return n
}

func namesOf(works []work) []string {
	names := make([]string, len(works))
	for i, w := range works {
		names[i] = w.Name
	}
	return names
}

// unique returns id, with a number if it is taken, and takes it.
func unique(id string, taken map[string]bool) string {
	free := id
	for n := 2; taken[strings.ToLower(free)]; n++ {
		free = fmt.Sprintf("%s (%d)", id, n)
	}
	taken[strings.ToLower(free)] = true
	return free
}

// A seat is a student of the class, before grading.
type seat struct {
	submission.Submission
	platformName string
	doubt        lang.Text // why the roster does not account for them
}

// callRoll seats the class, the roster's absent students included, and returns what there is to grade.
func (g *Gradebook) callRoll() ([]submission.Submission, error) {
	seats := make([]seat, len(g.state.Works))
	for i, w := range g.state.Works {
		if seats[i].Submission = w.submission(); w.Participant != "" {
			seats[i].platformName = w.Name
		}
	}
	if g.settings.Roster != "" {
		people, err := roster.Read(g.settings.Roster)
		if err != nil {
			return nil, err
		}
		seats = account(seats, people)
	}
	french := collate.New(language.French, collate.Numeric)
	slices.SortFunc(seats, func(x, y seat) int {
		return cmp.Or(french.CompareString(x.Name, y.Name), french.CompareString(x.ID, y.ID), cmp.Compare(x.ID, y.ID))
	})
	class := make([]submission.Submission, len(seats))
	for i, s := range seats {
		class[i] = s.Submission
		student := book.Student{Participant: s.Participant, PlatformName: s.platformName, Files: s.Files, Page: book.PagePath(s.ID)}
		student.ID, student.Name = s.ID, s.Name
		g.class.Students = append(g.class.Students, student)
		if s.doubt != (lang.Text{}) {
			g.alertOnce(s.doubt, i)
		}
	}
	for _, alert := range g.class.Alerts {
		g.note(g.spell(alert))
	}
	return class, nil
}

// account gives each seat its name in the roster, and adds one for each absent student.
func account(seats []seat, people []roster.Person) []seat {
	works, taken := make([]roster.Work, len(seats)), map[string]bool{}
	for i, s := range seats {
		works[i], taken[strings.ToLower(s.ID)] = roster.Work{Name: s.Name, Participant: s.Participant}, true
	}
	matching := roster.Match(people, works)
	for i, owner := range matching.Owner {
		if owner >= 0 {
			seats[i].Name = people[owner].Name
		}
	}
	for _, i := range matching.Unknown {
		seats[i].doubt = lang.T("Not in the roster, and graded all the same", "Hors de la liste de la classe, et corrigé tout de même")
	}
	for _, doubt := range matching.Ambiguous {
		var names []string
		for _, p := range doubt.People {
			names = append(names, people[p].Name)
		}
		alike := countFunc(matching.Ambiguous, func(other roster.Doubt) bool { return slices.Equal(other.People, doubt.People) })
		if names = slices.Compact(names); len(names) == 1 && alike == len(doubt.People) && alike > 1 {
			seats[doubt.Work].Name = names[0] // as many works as namesakes: none of them is absent
			continue
		}
		seats[doubt.Work].doubt = lang.T("Graded, but not matched for sure with the roster's %s, who may be absent",
			"Corrigé, mais sans correspondance sûre dans la liste avec %s, dont l'absence est possible", strings.Join(names, ", "))
	}
	for _, p := range matching.Absent {
		listed, id := people[p], people[p].Name
		isNamesake := func(other roster.Person) bool { return person.Key(other.Name) == person.Key(listed.Name) }
		if number := cmp.Or(listed.Participant, listed.ID); number != "" && countFunc(people, isNamesake) > 1 {
			id += "_" + number
		}
		seats = append(seats, seat{Submission: submission.Submission{ID: unique(id, taken), Name: listed.Name}})
	}
	return seats
}
