package marks

import (
	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// ofEveryone returns the class's entry for a target. Those who are absent or unreadable have none.
func (a *applier) ofEveryone(t target) entry {
	if a.students[t.student].Status != grader.Graded {
		return entry{}
	}
	return a.entries[target{everyone, t.question}]
}

// inherited is ofEveryone, but empty for a member, who has that entry through their group's result.
func (a *applier) inherited(t target) entry {
	if a.class.GroupOf(t.student) != nil {
		return entry{}
	}
	return a.ofEveryone(t)
}

// listForEveryone gives its maximum to each row that is about a question of the whole class.
func (a *applier) listForEveryone() {
	for n, q := range a.questions {
		for _, r := range a.entries[target{everyone, n}].rows {
			if a.cell(r, maxColumn) == "" {
				a.set(r, maxColumn, sheet.Decimal(q.Max, a.decimals))
			}
			r.hasNote[maxColumn] = a.isNoteOnMax(r, q.Max)
			r.hasNote[answerColumn] = a.cell(r, answerColumn) != ""
			r.opensWithNote = r.hasNote[answerColumn]
		}
	}
}
