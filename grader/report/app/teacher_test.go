package app_test

import (
	"encoding/json"
	"fmt"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/bareme/bareme/grader/internal/browsertest"
)

// A teacher is a browser at the app.
type teacher struct {
	*browsertest.Browser
	computer
}

func newTeacher(c computer) teacher { return teacher{browsertest.Start(c), c} }

// settle waits until the page has loaded, and has done all that it was asked to.
func (t teacher) settle() {
	t.Helper()
	t.Await(t.TB, `document.readyState == "complete" && !document.body.hasAttribute("aria-busy") && !window.leaving`)
}

func (t teacher) visit(address string) {
	t.Helper()
	t.Open(t.TB, address, 1400)
	t.settle()
}

// follow clicks on a link to another page.
func (t teacher) follow(selector string) {
	t.Helper()
	t.Value(t.TB, `window.leaving = true`)
	t.press(selector)
}

func (t teacher) tab(name string) {
	t.Helper()
	t.follow(fmt.Sprintf(`.bar nav a[href$=%q]`, name))
}

func (t teacher) press(selector string) {
	t.Helper()
	t.Click(t.TB, selector)
	t.settle()
}

// keys types each text in turn, and waits for what it does.
func (t teacher) keys(texts ...string) {
	t.Helper()
	for _, text := range texts {
		t.Type(t.TB, text)
		t.settle()
	}
}

func (t teacher) undo() {
	t.Helper()
	t.Type(t.TB, "z", chromedp.KeyModifiers(kb.ModifierCtrl))
	t.settle()
}

func (t teacher) fill(selector, text string) {
	t.Helper()
	t.Value(t.TB, fmt.Sprintf(`(field => (field.value = %s, field.dispatchEvent(new InputEvent("input", {bubbles: true}))))(one(%q))`, must(json.Marshal(text)), selector))
}

// give chooses files for a zone of the form.
func (t teacher) give(field, input string, paths ...string) {
	t.Helper()
	zone := fmt.Sprintf("[data-field=%s] ", field)
	t.Upload(t.TB, zone+input, paths...)
	t.Await(t.TB, fmt.Sprintf(`one(%q).value`, zone+"output"))
}

// text returns what some elements show, with single spaces, and a bar between two elements.
func (t teacher) text(selector string) string {
	t.Helper()
	return t.Value(t.TB, fmt.Sprintf(`all(%q).map(e => e.innerText.replace(/\s+/g, " ").trim()).join(" | ")`, selector))
}

func (t teacher) sees(selector, want string) {
	t.Helper()
	same(t.TB, t.text(selector), want)
}
