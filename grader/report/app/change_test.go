package app_test

import (
	"fmt"
	"net/url"
	"os"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// drop gives some late files.
func (t teacher) drop(names ...string) {
	t.Helper()
	t.tab("work")
	for _, name := range names {
		t.give("work", "input[multiple]", t.path(name))
	}
	t.press("#grade")
}

func TestOnlyTheTeacherConfirmsAMark(t *testing.T) {
	t.Parallel()
	u, _ := graded(t)
	u.follow("#begin")
	u.keys("1Short.", kb.Enter, "c")
	u.follow("#authors a")
	u.fill(".adjustments [name=mark]", "-1")
	u.press(".adjustments button")
	worse := "package main\n\nfunc double(n int) int { return n }\n\nfunc why() string { return `No idea.` }\n"
	for _, name := range []string{"Ana Un", "Ben Deux", "Dee Quatre"} {
		u.write("again/"+name+".go", worse)
	}
	u.drop("again/Ana Un.go", "again/Ben Deux.go", "again/Dee Quatre.go")
	holds(t, u.text("#news"), "scores less than the one that it replaces: Ana Un", "drop that folder")
	if news := u.text("#news"); strings.Contains(news, "Cy Trois") {
		t.Error("a mark passes for an effect of the new work:", news)
	}
	u.Expect(t, `one("#undo button").disabled`, "true")
	u.tab("downloads")
	holds(t, u.text(".warning"), "has changed since you marked it: 2.")

	u.follow(".warning a")
	const warning = "The work has changed since you marked it"
	u.press("#authors li:last-child [type=checkbox]")
	u.keys(kb.ArrowDown, kb.ArrowUp)
	holds(t, u.text("#left"), "3 left")
	u.keys("a")
	u.grade("notes")
	u.undo()
	holds(t, u.text(".reading"), warning)
	u.press("#presets summary")
	u.fill("#presets [name=mark]", "0.5")
	u.press("#presets form button")
	holds(t, u.text(".reading"), warning)
	u.grade("notes")
	holds(t, u.read("notes/marks.csv"), "0.5,Short.,2,No idea.,The work has changed")
	u.keys(kb.Enter)
	holds(t, u.text("#left"), "1 left")

	u.follow("#authors a")
	holds(t, u.text(".adjustments"), "out of 4", "The work has changed")
	u.press(".adjustments button")
	u.sees(".adjustments .warning", "")
}

func TestKeysKeepWhatWasTyped(t *testing.T) {
	t.Parallel()
	u, _ := graded(t)
	u.follow("#begin")
	for _, typed := range []string{"1/2", "-1", "50%"} {
		u.fill("#mark", typed)
		u.keys(kb.Enter)
		holds(t, u.text("#error"), "is not a mark")
	}
	u.fill("#mark", "")
	u.keys("Neat.", kb.Enter)
	u.Click(t, "#code")
	u.keys("1"+kb.Enter, "a", "c")
	same(t, u.grade("notes"), "Ana=4 Ben=4 Cy=1 Dee=2")
	if n := strings.Count(u.read("notes/marks.csv"), "Neat."); n != 3 {
		t.Errorf("%d have the comment: %s", n, u.read("notes/marks.csv"))
	}

	u.Value(t, `one("#code").firstElementChild.style.height = "200vh"`)
	u.keys(kb.PageDown)
	u.Expect(t, `one("#code").scrollTop > 300`, "true")

	u.press("#everyone summary")
	u.fill("#everyone [name=mark]", "0.5")
	u.tab("points")
	holds(t, u.grade("notes"), "Dee=2.5")
}

func TestMarksOfAnEarlierSittingAreBroughtBack(t *testing.T) {
	t.Parallel()
	u, app := graded(t)
	inSpreadsheet := u.read("notes/marks.csv")
	u.write("notes/marks.csv", inSpreadsheet+"Dee Quatre,why,2\r\n")
	u.visit(app.address)
	u.write("notes/marks.csv", inSpreadsheet)
	u.visit(app.address + "mark")
	u.press("#lost .primary")
	holds(t, u.grade("notes"), "Dee=4")
}

func TestANameThatWasGivenHolds(t *testing.T) {
	t.Parallel()
	u := newTeacher(newComputer(t))
	right, wrong := u.read("muddle/Ana Un.go"), u.read("muddle/Cy Trois.go")
	u.write("class/Ana.go", wrong)
	u.write("class/lulu42.go", wrong)
	u.write("class/Zed.go", right)
	u.write("notes/marks.csv", "Student,Question,Mark\nAna,adjust,1\n")
	u.grade("notes", "class", "-e", "twice")
	app := u.open("notes", "--no-browser")
	u.visit(app.address + "work")
	name := func(work, name string) {
		u.Await(t, `one("#other")`)
		u.Click(t, "#other summary")
		u.fill("#other [name=work]", u.Value(t, `all("#other option").find(option => option.text == "`+work+`").value`))
		u.fill("#other [name=name]", name)
		u.press("#other button")
	}
	name("lulu42", "Dee")
	u.write("late/Dee.go", right)
	same(t, u.grade("notes", "late/Dee.go"), "Ana=1 Dee=2 Zed=2")

	// That ruling can no longer be undone, and must not bar the way to earlier changes.
	u.undo()
	holds(t, u.text("#error"), "can no longer be undone")
	u.Expect(t, `one("#undo button").disabled`, "true")

	// An adjustment stays with its student when they get a namesake.
	name("Zed", "Ana")
	same(t, u.grade("notes"), "Ana=1 Ana=2 Dee=2")
}

func TestAdviceNeedsNoTerminal(t *testing.T) {
	t.Parallel()
	u := newTeacher(newComputer(t))
	u.grade("notes", "download", "-e", "twice")
	if err := os.CopyFS(u.path("moved/twice"), os.DirFS(u.path("twice"))); err != nil || os.RemoveAll(u.path("twice")) != nil {
		t.Fatal("moving the exercise:", err)
	}
	u.visit(u.open("notes", "--no-browser").address)
	u.Await(t, `one("#error").textContent`)
	u.fill("[name=exercise-path]", u.path("moved/twice"))
	u.press("#grade")
	u.sees("#grid tbody th", "Ana Un | Ben Deux | Cy Trois | Dee Quatre")

	u.write("a.pdf", "a")
	u.write("b.pdf", "b")
	u.drop("a.pdf", "b.pdf")
	holds(t, u.text("#error"), "What was dropped holds no")
	u.press("[data-field=work] .clear")
	u.give("work", "input[webkitdirectory]", u.path("notes"))
	u.press("#grade")
	holds(t, u.text("#error"), "open that class from the first page")

	// A reply is in the language of its page, which is that of the class.
	u.tab("points")
	u.fill("[name=language]", "fr")
	u.press("#scheme button")
	u.Await(t, `document.documentElement.lang == "fr"`)
	u.settle()
	u.press("#quit button")
	holds(t, u.text("body"), "bareme est arrêté")
}

func TestAMarkFromAnotherTabDoesNotSpoilARun(t *testing.T) {
	t.Parallel()
	c := newComputer(t)
	c.grade("notes", "download", "-e", "twice")
	app := c.open("notes", "--no-browser")
	ask(posting(app.address+"load", nil))
	seen := func(page, field string) string {
		_, html := get(app.address + page)
		return regexp.MustCompile(`name="` + field + `" value="(\w+)"`).FindStringSubmatch(html)[1]
	}
	var tabs sync.WaitGroup
	tabs.Go(func() {
		for i := range 40 {
			form := url.Values{"student": {"all"}, "seen-all": {seen("points", "seen-all")}, "mark": {""}, "comment": {fmt.Sprint("note ", i)}}
			_, reply := ask(posting(app.address+"adjustments", form))
			holds(t, reply, "Saved.")
		}
	})
	for i := range 5 {
		_, reply := ask(posting(app.address+"points", url.Values{"seen": {seen("points", "seen")}, "out-of": {fmt.Sprint(10 + i)}, "round": {"1"}}))
		holds(t, reply, "Saved.")
	}
	tabs.Wait()
}
