package app_test

import (
	"archive/zip"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

// In the class, Ana and Ben wrote the same prose, Cy another, and Dee hers in a comment. Only Cy's code is wrong.

func TestFromADownloadToAGradebook(t *testing.T) {
	t.Parallel()
	u := newTeacher(newComputer(t))
	app := u.open("--no-browser")
	u.visit(app.address)
	u.press("#grade")
	u.sees("#error", "Drop the students' work first.")
	u.give("work", "input[multiple]", u.zip("download"))
	u.press("#grade")
	holds(t, u.text("#error"), "choose the exercise")
	u.give("worksheet", "input", u.path("worksheet.csv"))
	u.give("exercise", "input[webkitdirectory]", u.path("twice"))
	u.fill("[name=name]", "1re <b>/NSI")
	u.press("#grade")
	u.sees("#grid tbody th", "Ana Un | Ben Deux | Cy Trois | Dee Quatre | Eve Cinq")
	const folder = "bareme/1re _b__NSI"

	// Identical answers come together, and a comment joins the keys.
	u.follow("#begin")
	u.sees("#authors a", "Ana Un | Ben Deux")
	u.keys("3" + kb.Enter)
	holds(t, u.text("#error"), "above the maximum")
	u.keys(kb.Backspace+"1,5"+kb.Tab+"=Say <i>why</i>.", kb.Enter)
	u.sees("#authors a", "Cy Trois")
	u.sees("#verdict blockquote", "<script>alert(1)</script>")
	u.keys("c")
	holds(t, u.text("#left"), "Nothing awaits you")
	u.sees("#authors a", "Dee Quatre")
	holds(t, u.text("#code"), "// It adds n to itself.")
	u.keys("a")
	u.undo()
	u.sees("#authors li", "Dee Quatre 2 / 4")
	u.keys("a", kb.ArrowUp)
	u.sees("#authors li", "Cy Trois 1.5 / 4")

	// Changing a comment changes all who have it.
	u.press("#presets summary")
	u.fill("#presets [name=mark]", "1")
	u.press("#presets form button")
	u.sees("#authors li", "Cy Trois 1 / 4")
	u.sees(".given .preset", "c 1 =Say <i>why</i>.")
	u.press("#names")
	if page := u.Value(t, `one("main").innerHTML`); strings.Contains(strings.ToLower(page), "trois") {
		t.Errorf("a name is shown: %s", page)
	}
	u.press("#names")

	// An automatic mark is changed beside its failing case, and leaving the page saves it.
	u.tab("/")
	u.follow("#grid td.wrong a")
	holds(t, u.text("#verdict"), "double(")
	holds(t, u.text("#code .declared"), "func double")
	u.keys("0.5")
	u.follow("#authors a")
	holds(t, u.text(".masthead .mark"), "7.5 / 20")
	u.fill(".adjustments [name=mark]", "-20 %")
	u.press(".adjustments button")
	holds(t, u.text(".masthead .mark"), "6 / 20")

	u.tab("points")
	u.fill(`[name="points-twice/why"]`, "4")
	u.press("#scheme button")
	u.tab("work")
	u.give("work", "input[webkitdirectory]", u.path("late"))
	u.press("#grade")
	u.sees("#grid tbody td:nth-child(3)", "4 | 4 | 2* | 6 | 2")

	u.tab("downloads")
	download := func(name string) string {
		return u.Download(t, name, func() { u.press(`[download="` + name + `"]`) })
	}
	grades := string(must(os.ReadFile(download("grades.csv"))))
	holds(t, string(must(os.ReadFile(download("worksheet.csv")))), "Participant 4,Dee Quatre,,20,")
	for _, name := range []string{"feedback.zip", "students.zip"} {
		archive := must(zip.OpenReader(download(name)))
		if len(archive.File) != 5 {
			t.Errorf("%s has %d pages", name, len(archive.File))
		}
		_ = archive.Close()
	}
	u.press(`[download="twice.html"]`) // this binary has neither the WebAssembly nor a Go to build it
	holds(t, u.text("#error"), "use a release of bareme")

	u.press("#quit button")
	if err := app.Wait(); err != nil {
		t.Fatal(err)
	}
	const scores = "Ana=4 Ben=4 Cy=2 Dee=6 Eve=2"
	same(t, u.scores(folder), scores)
	same(t, u.grade(folder), scores)
	same(t, u.read(folder+"/grades.csv"), grades)
	holds(t, u.read(folder+"/marks.csv"), "'=Say <i>why</i>.")

	u.visit(u.open("--no-browser").address)
	u.follow("#recent a")
	u.Await(t, `one("#grid")`)
	for _, address := range u.Requests() {
		if !strings.HasPrefix(strings.TrimPrefix(address, "blob:"), "http://127.0.0.1:") {
			t.Error("the app asked for", address)
		}
	}
}

// graded opens the app on the class, which the command line has graded into notes.
func graded(t *testing.T) (teacher, running) {
	u := newTeacher(newComputer(t))
	u.grade("notes", "download", "-e", "twice")
	app := u.open("notes", "--no-browser")
	u.visit(app.address)
	u.Await(t, `one("#grid")`)
	return u, app
}

func TestNothingIsLost(t *testing.T) {
	t.Parallel()
	u, app := graded(t)
	inSpreadsheet := u.read("notes/marks.csv")
	u.follow("#begin")

	// A second tab that shows the same answer cannot mark it blindly.
	other := newTeacher(u.computer)
	other.visit(app.address + "mark")
	u.keys("a")
	other.keys("1Too short.", kb.Enter)
	holds(t, other.text("#error"), "nothing was saved", "Too short.")
	other.Expect(t, `one("#mark").value`, "2")

	// A spreadsheet that had the file open saves it with a row more, and without the app's marks.
	u.write("notes/marks.csv", inSpreadsheet+"Dee Quatre,adjust,-1,late\r\n")
	u.keys("1" + kb.Enter)
	holds(t, u.text("#lost"), "without 2 of the changes")
	u.press("#lost .primary")
	u.sees("#lost", "")
	same(t, u.grade("notes"), "Ana=4 Ben=4 Cy=1 Dee=1")

	// A fault in the file is shown, and nothing is written over it.
	good := u.read("notes/marks.csv")
	u.write("notes/marks.csv", good+"Nobody,why,1\r\n")
	u.keys("b")
	holds(t, u.text("#error"), "Nobody")
	same(t, u.read("notes/marks.csv"), good+"Nobody,why,1\r\n")
	u.write("notes/marks.csv", good)

	// A tab that shows the old maximum gives no mark.
	u.visit(app.address + "mark?q=twice/why")
	u.grade("notes", "--points", "why=4")
	u.keys("1" + kb.Enter)
	holds(t, u.text("#error"), "nothing was saved")
	u.keys("3" + kb.Enter)

	// The marks of a dropped question wait for its return.
	u.grade("notes", "--points", "why=0")
	u.visit(app.address + "mark?q=twice/why")
	u.keys("b")
	holds(t, u.text("#error"), "dropped")
	u.visit(app.address + "points")
	u.fill(`[name="points-twice/why"]`, "")
	u.press("#scheme button")
	u.undo()
	u.fill(`[name="points-twice/why"]`, "4")
	u.tab("mark")

	if err := app.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = app.Wait() // it says that it was killed
	u.keys("0" + kb.Enter)
	holds(t, u.text("#error"), "does not answer")
	same(t, u.grade("notes"), "Ana=5 Ben=5 Cy=2 Dee=1")
}

func TestAMarkIsConfirmedWhenTheWorkHasChanged(t *testing.T) {
	t.Parallel()
	u, app := graded(t)
	u.follow("#begin")
	u.press("#authors li:last-child [type=checkbox]")
	u.keys("a")
	u.sees("#authors a", "Ben Deux")
	u.write("again/Ana Un.go", strings.Replace(u.read("download/Ana Un_1_assignsubmission_file/twice.go"), "sum", "product", 1))
	u.tab("work")
	u.give("work", "input[multiple]", u.path("again/Ana Un.go"))
	u.press("#grade")
	u.follow("#begin")
	holds(t, u.text(".reading"), "The work has changed since you marked it")
	u.keys(kb.Enter)
	u.press("#everyone summary")
	u.fill("#everyone [name=mark]", "1")
	u.press("#everyone button")
	u.grade("notes")
	u.fill("#everyone [name=mark]", "")
	u.press("#everyone button")
	holds(t, u.text("#left"), "2 left to mark")
	u.press("#everyone summary")
	u.fill("#everyone [name=mark]", "0.5")
	u.press("#everyone button")
	holds(t, u.text("#left"), "Nothing awaits you")
	u.visit(app.address)
	u.press("#quit button")
	same(t, u.grade("notes"), "Ana=4 Ben=2.5 Cy=0.5 Dee=2.5")
	if results := u.read("notes/results.json"); strings.Contains(results, `"stale"`) {
		t.Error("the mark is still stale:", results)
	}
}

func TestDoubtsAreSettledAndRemembered(t *testing.T) {
	t.Parallel()
	u := newTeacher(newComputer(t))
	u.visit(u.open("notes", "--no-browser").address)
	u.give("work", "input[multiple]", u.zip("muddle"))
	u.give("roster", "input", u.path("worksheet.csv"))
	u.fill("[name=exercise-path]", `"`+u.path("twice")+`"`)
	u.press("#grade")
	const first = ".narrow > .doubt:first-of-type "
	settle := func(work, finding string) {
		t.Helper()
		u.sees(first+"a", work)
		u.Click(t, first+"[value="+finding+"]")
		u.press(first + "button")
		u.sees("#error", "")
	}
	choose := func(finding, name string) {
		u.fill(first+"[name="+finding+"-of]", u.Value(t, `all(".doubt option").find(option => option.text == "`+name+`").value`))
	}
	settle("Guest", "nobody")
	u.undo()
	settle("Guest", "as_read")
	u.fill(first+"[name=name]", "Dee Quatre")
	settle("lulu42", "named")
	settle("monday", "several")
	choose("part", "Ana Un")
	settle("rest", "part")
	choose("replaces", "Cy Trois")
	settle("second try", "replaces")
	settle("template", "nobody")
	u.sees(".narrow > .doubt", "")

	const scores = "Ana=2? Ben=2 Cy=2 Dee=2 Eve=0 Guest=2"
	same(t, u.scores("notes"), scores)
	same(t, u.grade("notes", "muddle.zip", "--forget"), scores)
	u.write("again/lulu42.go", u.read("muddle/second try.go")+"func why() string { return `Because.` }\n")
	same(t, u.grade("notes", "again"), strings.Replace(scores, "Dee=2", "Dee=2?", 1))

	u.tab("work")
	u.press("#settled li:nth-child(5) button")
	holds(t, u.scores("notes"), "Cy=0", "second=2")

	// The work that a named one has replaced can be brought back.
	holds(t, u.grade("notes", "notes/earlier/1/work"), "Dee=2 ")

	// A part stays joined to a work that comes again with a change.
	u.write("muddle/Ana Un.go", u.read("muddle/Cy Trois.go"))
	holds(t, u.grade("notes", "muddle"), "Ana=0? ")
}

func TestCopiesAreShownWithEarlierYears(t *testing.T) {
	t.Parallel()
	u, _ := graded(t)
	u.write("last year/Old Hand.go", u.read("download/Cy Trois_3_assignsubmission_file/trois.go"))
	u.write("last year/Someone Else.go", u.read("late/Eve Cinq.go"))
	u.tab("copies")
	u.give("earlier", "input[webkitdirectory]", u.path("last year"))
	u.press("#earlier .primary")
	holds(t, u.text("#copies"), "Cy Trois · Old Hand (earlier work)", "a lead")
	same(t, u.grade("notes"), "Ana=2? Ben=2? Cy=0? Dee=2")
	holds(t, u.read("notes/index.html"), "Old Hand")

	u.press("#earlier [name=chosen]")
	u.press("#earlier .primary")
	if copies := u.text("#copies"); strings.Contains(copies, "Old Hand") {
		t.Error(copies)
	}
}
