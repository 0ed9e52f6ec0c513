package marks

import (
	"cmp"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
)

// A Tally says what came of the teacher's entries.
type Tally struct {
	Moves   []Move
	Stale   []Place // marks given to work that has changed since
	Orphans []Orphan
	// Personal holds the marks by which a member parts from their group.
	Personal []Place
	// Capped and Floored hold the students whose adjustment would take the total above its maximum, or below zero.
	Capped, Floored []int
}

// A Place is a question of a student, or their total if Question is empty.
type Place struct {
	Student  int
	Question string
}

// A Move is a mark that differs from that of the last run.
type Move struct {
	Place
	From, To grader.Points
	First    bool // the total of a student who was absent or unreadable, which is not a zero
}

// An Orphan is a row that no longer counts, since its student or its question is gone.
type Orphan struct{ Student, Question string }

// An entry gathers the rows that have one target.
type entry struct {
	rows      []*row
	mark      *float64
	percent   float64 // of an adjustment, whose mark holds only what is given in points
	comment   string
	confirmed bool
	reopened  bool
}

// Apply counts the teacher's entries in a class that has just been graded, gives
// each student their mark, and brings the sheet and the memory up to date.
func (s *Sheet) Apply(class *book.Class, memory Memory) (Tally, error) {
	a := applier{Sheet: s, finder: newFinder(class, memory), entries: map[target]entry{}}
	if err := s.bind(a.finder); err != nil {
		return Tally{}, err
	}
	a.followLatecomers()
	a.gather()
	for i := len(class.Students); i < len(a.students); i++ {
		a.applyTo(i) // a group comes before its members, who start from its result
	}
	for i := range class.Students {
		a.applyTo(i)
	}
	a.listForEveryone()
	a.tally = a.byStudent(a.tally)
	// New rows go question by question, which is how answers are marked.
	if first := slices.IndexFunc(s.rows, func(r *row) bool { return r.Number == 0 }); first >= 0 {
		slices.SortStableFunc(s.rows[first:], func(x, y *row) int { return x.question - y.question })
	}
	a.review()
	s.renumber(a.takenBack)
	return a.tally, s.checkRewrite()
}

type applier struct {
	*Sheet
	*finder
	entries map[target]entry
	tally   Tally

	takenBack []int // the numbers of the rows that were removed
}

func (a *applier) gather() {
	for _, r := range a.rows {
		if !r.bound {
			if a.counts(r) {
				a.tally.Orphans = append(a.tally.Orphans, Orphan{a.cell(r, studentColumn), a.cell(r, questionColumn)})
			}
			continue
		}
		e := a.entries[r.target]
		e.rows = append(e.rows, r)
		e.comment = joinLines(e.comment, a.cell(r, commentColumn))
		e.confirmed = e.confirmed || isConfirmation(a.cell(r, checkColumn))
		e.reopened = e.reopened || says(a.cell(r, checkColumn), reopenedFlag)
		switch {
		case r.mark == nil:
		case r.isPercent:
			e.mark, e.percent = cmp.Or(e.mark, new(0.0)), book.Tidy(e.percent+*r.mark)
		case e.mark != nil && r.question == whole:
			e.mark = new(book.Tidy(*e.mark + *r.mark))
		default:
			e.mark = r.mark
		}
		a.entries[r.target] = e
	}
}

// applyTo counts the entries of a student or of a group.
func (a *applier) applyTo(i int) {
	student, group := a.students[i], a.class.GroupOf(i)
	judged, earlier := student.Status == grader.Graded, len(a.tally.Moves)
	record := a.memory[student.ID]
	first := judged && record != nil && record.Status != grader.Graded
	if group != nil {
		student.Adopt(group.StudentResult)
		judged = judged || group.Mark != nil
	}
	for n, q := range a.questions {
		result := &student.Exercises[q.exercise].Questions[q.index]
		a.applyToQuestion(target{i, n}, result)
		a.relabel(target{i, n})
		judged = judged || result.Automatic != nil
	}
	a.relabel(target{i, whole})
	e := a.entries[target{i, whole}]
	student.Comment = joinLines(student.Comment, joinLines(a.inherited(target{i, whole}).comment, e.comment))
	student.Adjustment = a.adjustment(i)
	// A penalty alone must not turn work that nobody has read into a zero.
	judged = judged || e.mark != nil && *e.mark >= 0 && e.percent == 0
	switch excess := addUp(&student.StudentResult); {
	case !judged || student.Pending > 0 || a.membersOf(i) != nil:
	case excess > 0:
		a.tally.Capped = append(a.tally.Capped, i)
	case excess < 0:
		a.tally.Floored = append(a.tally.Floored, i)
	}
	a.follow(target{i, whole}, student.Points, nil)
	if first {
		a.tally.Moves = append(a.tally.Moves[:earlier], Move{Place: Place{Student: i}, To: student.Points, First: true})
	}
	if judged && student.Pending == 0 {
		student.Mark = new(a.class.Scale.Mark(student.Points))
	}
}

func (a *applier) applyToQuestion(t target, result *grader.QuestionResult) {
	e, common := a.entries[t], a.inherited(t)
	result.Comment = joinLines(result.Comment, joinLines(common.comment, e.comment))
	if a.questions[t.question].isDropped() {
		item := a.item(t) // it waits as it is for the question to come back
		item.Listed, item.Shown = a.list(t, result, item)
		a.memory.remember(a.students[t.student], a.place(t).Question, item)
		return
	}
	mark := e.mark
	if mark == nil && result.Pending > 0 {
		mark = a.membersMark(t)
	}
	if group := a.class.GroupOf(t.student); mark != nil && group != nil && len(group.Members) > 1 && *mark != result.Score && result.Pending == 0 {
		a.tally.Personal = append(a.tally.Personal, a.place(t))
	}
	if mark = cmp.Or(mark, common.mark); mark != nil {
		result.Automatic, result.Points = cmp.Or(result.Automatic, new(result.Points)), grader.Points{Score: *mark, Max: result.Max}
	}
	result.Stale = a.follow(t, result.Points, result) || result.Stale && e.mark == nil
}

// adjustment adds up the adjustments of the class, of a student's group and of the student.
// Each percentage is of the points earned in the questions, so their order does not matter.
func (a *applier) adjustment(i int) (points float64) {
	earned := 0.0
	for _, q := range a.questions {
		earned += a.students[i].Exercises[q.exercise].Questions[q.index].Score
	}
	entries := []entry{a.entries[target{i, whole}], a.ofEveryone(target{i, whole})}
	if group := a.class.GroupOf(i); group != nil {
		entries = append(entries, a.entries[target{slices.Index(a.students, &group.Student), whole}])
	}
	for _, e := range entries {
		if e.mark != nil {
			points += *e.mark + e.percent*earned/100
		}
	}
	return book.Tidy(points)
}

func joinLines(first, second string) string { return strings.TrimSpace(first + "\n" + second) }

// addUp works out a student's totals, and returns the part of the adjustment that the total cannot take.
func addUp(student *grader.StudentResult) (excess float64) {
	score, pending := student.Adjustment, 0.0
	for i := range student.Exercises {
		exercise := &student.Exercises[i]
		exercise.Score, exercise.Pending = 0, 0
		for _, q := range exercise.Questions {
			exercise.Score, exercise.Pending = book.Tidy(exercise.Score+q.Score), book.Tidy(exercise.Pending+q.Pending)
		}
		score, pending = score+exercise.Score, pending+exercise.Pending
	}
	student.Score, student.Pending = book.Tidy(max(0, min(score, student.Max-pending))), book.Tidy(pending)
	return book.Tidy(score - student.Score)
}

func (f *finder) place(t target) Place {
	if t.question == whole {
		return Place{Student: t.student}
	}
	return Place{t.student, f.questions[t.question].name}
}

// item returns what is remembered of a target.
func (f *finder) item(t target) Item {
	if t.student == everyone {
		return Item{}
	}
	item, _ := f.memory.item(f.students[t.student].ID, f.place(t).Question)
	return item
}

// follow compares a mark with the last run's, updates its rows and remembers it.
// It reports whether the mark is stale. result is nil for a total.
func (a *applier) follow(t target, points grader.Points, result *grader.QuestionResult) (stale bool) {
	student, place, e := a.students[t.student], a.place(t), a.entries[t]
	before, known := a.memory.item(student.ID, place.Question)
	now := Item{Points: points, Work: work(student, result), Mark: e.mark, Percent: e.percent}
	if known && before.Points != points {
		a.tally.Moves = append(a.tally.Moves, Move{Place: place, From: before.Points, To: points})
	}
	switch {
	case e.mark == nil:
	case e.reopened:
		now.Marked = noWork
	case !known:
		now.Marked = now.Work
	case !before.hasMarkOf(now, result != nil) || e.confirmed:
		now.Marked = before.Work // the teacher acted on what the last run showed
	default:
		now.Marked = before.Marked
	}
	if stale = e.mark != nil && now.Marked != now.Work; stale {
		a.tally.Stale = append(a.tally.Stale, place)
	}
	a.flag(e, stale)
	if result != nil {
		now.Listed, now.Shown = a.list(t, result, before)
	}
	a.memory.remember(student, place.Question, now)
	return stale
}
