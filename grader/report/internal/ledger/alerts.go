package ledger

import (
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/internal/book"
	"github.com/bareme/bareme/grader/internal/lesson"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/report/internal/export"
	"github.com/bareme/bareme/grader/report/internal/marks"
	"github.com/bareme/bareme/grader/report/internal/sheet"
)

// maxNames is how many students a line names on a terminal.
const maxNames = 12

func decimal(n float64) lang.Text {
	return lang.Text{En: sheet.Decimal(n, lang.English), Fr: sheet.Decimal(n, lang.French)}
}

func about(text lang.Text, names []string) lang.Text {
	list := lang.Same(strings.Join(names, ", "))
	if len(names) > maxNames {
		list = lang.T("%s and %d more", "%s et %d de plus", strings.Join(names[:maxNames], ", "), len(names)-maxNames)
	}
	return lang.T("%v: %v", "%v : %v", text, list)
}

// noteAbout tells something about students, if there are any.
func (g *Ledger) noteAbout(names []string, text lang.Text) {
	if len(names) > 0 {
		g.note(about(text, names))
	}
}

// withAlert adds a student to the alert with that text.
func withAlert(alerts []book.Alert, text lang.Text, student int) []book.Alert {
	i := slices.IndexFunc(alerts, func(alert book.Alert) bool { return alert.Text == text })
	if i < 0 {
		return append(alerts, book.Alert{Text: text, Students: []int{student}})
	}
	if !slices.Contains(alerts[i].Students, student) {
		alerts[i].Students = append(alerts[i].Students, student)
	}
	return alerts
}

func (g *Ledger) alertOnce(text lang.Text, student int) {
	g.class.Alerts = withAlert(g.class.Alerts, text, student)
}

// alertAbout raises an alert that leads to a student's answer.
func (g *Ledger) alertAbout(place marks.Place, text lang.Text) {
	g.alertOnce(text, place.Student)
	g.class.Alerts[slices.IndexFunc(g.class.Alerts, func(alert book.Alert) bool { return alert.Text == text })].Question = place.Question
}

func (g *Ledger) inMarksFile() lang.Text {
	if g.forAppPage {
		return lang.Text{}
	}
	return lang.T(" in marks.csv", " dans marks.csv")
}

func (g *Ledger) toShareMark() lang.Text {
	if g.forAppPage {
		return lang.T("empty it to give them the group's", "videz-la pour lui donner celle du groupe")
	}
	return lang.T("write the group's name to give it to all", "écrivez le nom du groupe pour la donner à tous")
}

// spell makes a line of an alert.
func (g *Ledger) spell(alert book.Alert) lang.Text {
	if len(alert.Students) == 0 {
		return alert.Text
	}
	var names []string
	for _, i := range alert.Students {
		names = append(names, g.class.Label(i))
	}
	return about(alert.Text, names)
}

func questionOrTotal(place marks.Place) lang.Text {
	if place.Question == "" {
		return lang.Same("total")
	}
	return lang.Same(place.Question)
}

// raiseAlerts puts what is left to do at the head of the class's alerts, and returns it.
func (g *Ledger) raiseAlerts(tally marks.Tally, worksheet *export.Worksheet) (todo []lang.Text) {
	others := g.class.Alerts
	g.class.Alerts = g.doubts
	for _, check := range g.checks {
		g.alert(check)
	}
	g.class.Alerts = append(g.class.Alerts, g.setbacks(tally)...)
	for _, place := range tally.Stale {
		g.alertAbout(place, lang.T("Change or confirm your mark for %v%v, as the work has changed since",
			"Modifiez ou confirmez votre note pour %v%v, car le rendu a changé depuis", questionOrTotal(place), g.inMarksFile()))
	}
	for _, place := range tally.Personal {
		g.alertOnce(lang.T("Your mark for %s is for this member alone; %v",
			"Votre note pour %s ne vaut que pour ce membre ; %v", place.Question, g.toShareMark()), place.Student)
	}
	for _, i := range tally.Capped {
		g.alertOnce(lang.T("The bonus does not count in full, as the total is capped at the maximum",
			"Le bonus ne compte pas en entier, car le total est plafonné au maximum"), i)
	}
	for _, i := range tally.Floored {
		g.alertOnce(lang.T("The penalty does not count in full, as the total stops at zero", "Le malus ne compte pas en entier, car le total s'arrête à zéro"), i)
	}
	for i := range g.class.Students {
		g.alertPending(i)
	}
	for i, student := range g.class.Students {
		switch {
		case student.Status == grader.Graded && len(student.Files) == 0 && student.Score == 0:
			g.alertOnce(lang.T("Zero, as what was handed in is not Go code", "Zéro, car ce qui a été rendu n'est pas du code Go"), i)
		case student.Mark != nil:
		case student.Status == grader.Unreadable:
			g.alertOnce(lang.T("Unreadable, so without a mark", "Illisible, donc sans note"), i)
		case student.Status == grader.Absent:
			g.alertOnce(lang.T("Absent, so without a mark", "Absent, donc sans note"), i)
		}
	}
	for _, orphan := range tally.Orphans {
		g.alert(lang.T("Your entry for %s, %s, stays in marks.csv but does not count: that student or question is no longer graded",
			"Votre saisie pour %s, %s, reste dans marks.csv mais ne compte pas : cet élève ou cette question n'est plus corrigé",
			orphan.Student, orphan.Question))
	}
	g.class.Alerts = append(g.class.Alerts, suspicions(&g.class)...)
	if worksheet != nil {
		g.class.Alerts = append(g.class.Alerts, worksheet.Alerts(&g.class)...)
	}
	for _, alert := range g.class.Alerts {
		todo = append(todo, g.spell(alert))
	}
	g.class.Alerts = append(g.class.Alerts, others...)
	return todo
}

// setbacks returns an alert about those whose work this run has replaced by a worse one, if there are any.
func (g *Ledger) setbacks(tally marks.Tally) (alerts []book.Alert) {
	for _, move := range tally.Moves {
		lower := move.Question == "" && move.To.Score+move.To.Pending < move.From.Score+move.From.Pending
		if id := g.class.Students[move.Student].ID; lower && slices.ContainsFunc(g.replaced, func(w work) bool { return w.ID == id }) {
			alerts = withAlert(alerts, lang.T("Check that the new work should count, as it scores less than the one that it replaces",
				"Vérifiez que le nouveau rendu doit compter, car il obtient moins que celui qu'il remplace"), move.Student)
		}
	}
	return alerts
}

func (g *Ledger) alertPending(student int) {
	for _, exercise := range g.class.Students[student].Exercises {
		for _, q := range exercise.Questions {
			switch name := exercise.Exercise + "/" + q.ID; {
			case q.Pending == 0:
			case q.Status == grader.Manual:
				g.alertAbout(marks.Place{Student: student, Question: name}, lang.T("Mark %s%v", "Notez %s%v", name, g.inMarksFile()))
			default:
				g.alertAbout(marks.Place{Student: student, Question: name}, lang.T("Review %s, which is undecided, and mark it%v",
					"Relisez %s, resté sans verdict, et notez-le%v", name, g.inMarksFile()))
			}
		}
	}
}

// moves returns a line for each student whose marks have moved since the last run.
func (g *Ledger) moves(tally marks.Tally) (lines []lang.Text) {
	for i, move := range tally.Moves {
		change := lang.T("%v %v → %v", "%v %v → %v", questionOrTotal(move.Place), lesson.Total(move.From), lesson.Total(move.To))
		if move.First {
			change = lang.T("nothing to grade → %v", "rien à corriger → %v", lesson.Total(move.To))
		}
		if last := len(lines) - 1; i > 0 && tally.Moves[i-1].Student == move.Student {
			lines[last] = lang.T("%v; %v", "%v ; %v", lines[last], change)
		} else {
			lines = append(lines, lang.T("%s: %v", "%s : %v", g.class.Label(move.Student), change))
		}
	}
	return lines
}
