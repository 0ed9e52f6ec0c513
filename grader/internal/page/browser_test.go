package page

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/bareme/bareme/grader/internal/browsertest"
	"github.com/bareme/bareme/grader/lang"
)

func TestInBrowser(t *testing.T) {
	dir, class := t.TempDir(), sampleClass(lang.French)
	index := save(t, dir, "index.html", indexOf(t, class))
	var pages []string
	for i, student := range class.Students {
		pages = append(pages, save(t, dir, student.Page, pageOf(t, class, i)))
	}
	b := browsertest.Start(t)

	t.Run("the grid fits and sorts", func(t *testing.T) {
		b.Open(t, browsertest.FileURL(index), 1440)
		b.Expect(t, `all(".scroller").map(e => e.scrollWidth - e.clientWidth)`, "0")
		const order = `all("#grid tbody th").map(e => e.dataset.value)`
		b.Do(t, chromedp.Click(chromedp.CSS(".columns th:nth-child(2) button")))
		b.Expect(t, order, "1,4,0,2,3")
		b.Do(t, chromedp.KeyEvent(kb.Enter))
		b.Expect(t, order, "0,4,1,2,3")
		b.Do(t, chromedp.KeyEvent(kb.Tab+kb.Tab+kb.Enter))
		b.Expect(t, order, "4,1,0,2,3")
		b.Expect(t, `all("[aria-sort]").map(e => e.querySelector("button").title + " " + e.ariaSort)`, "q0 ascending")
	})

	t.Run("a cell leads to the hidden case and on to the code", func(t *testing.T) {
		b.Do(t, chromedp.Click(chromedp.CSS(`#grid a[href="`+indexLinks(class).Answer(bruno, 0, 0)+`"]`)), chromedp.WaitVisible(chromedp.CSS(".question:target")))
		b.Expect(t, `all(":target")[0].innerText.split("`+secret+`").length - 1`, "5")
		if _, err := chromedp.RunResponse(b.Context, chromedp.Click(chromedp.CSS(`:target .spot a[href$="l6"]`))); err != nil {
			t.Fatal(err)
		}
		b.Expect(t, `all(".line:target code").map(e => e.textContent)`, "\treturn 1 / n // hidden")
		b.Await(t, `one(".line:target").checkVisibility()`)
	})

	t.Run("the sort is kept on the way back, and a link keeps its student when late work comes in", func(t *testing.T) {
		b.Expect(t, `(history.back(), true)`, "true")
		b.Await(t, `one(".question:target")?.checkVisibility()`)
		late := sampleClass(lang.French)
		enrol(late, "Aaron Tardif", makeMistakes)
		late.Students, late.Alerts = slices.Concat(late.Students[emma+1:], late.Students[:emma+1]), nil
		save(t, dir, "index.html", indexOf(t, late))
		b.Do(t, chromedp.Reload())
		b.Await(t, `all("#grid tbody tr").length == 6 && one(".question:target")?.checkVisibility()`)
		b.Expect(t, `one(":target").closest("details").querySelector("b").innerText + ", " + one(":target .action").innerText`, "Bruno Exemple, Voir le code")
		b.Expect(t, `all("#grid tbody th").map(e => e.dataset.value)`, "5,0,2,1,3,4")
	})

	t.Run("a student sees faulty lines and nothing hidden", func(t *testing.T) {
		b.Open(t, browsertest.FileURL(pages[bruno]), 1000)
		b.Expect(t, `all(".faulty i").map(e => e.textContent)`, "5,9")
		b.Expect(t, `/`+secret+`|Alice|Chloé|index\.html/.test(document.documentElement.outerHTML)`, "false")
		b.Expect(t, `all("a").filter(a => !a.getAttribute("href").startsWith("#"))`, "")
		b.Expect(t, `all("details[open] h3").map(e => e.innerText)`, "q1")
		b.Click(t, ".file summary")
		b.Click(t, ".remark a")
		b.Await(t, `one(".question:target[open]")`)
		b.Expect(t, `all(":target h3")[0].innerText`, "q0")
	})

	t.Run("on a phone, a student's page is short", func(t *testing.T) {
		b.Open(t, browsertest.FileURL(pages[bruno]), 375)
		b.Expect(t, `one(".next").getBoundingClientRect().bottom < innerHeight && document.body.scrollHeight < 3 * innerHeight`, "true")
	})

	t.Run("on a phone, text stays text and within the page", func(t *testing.T) {
		for _, file := range []string{pages[emma], index} {
			b.Open(t, browsertest.FileURL(file), 375)
			b.Expect(t, `all("details").filter(e => !(e.open = true))`, "")
			b.Expect(t, `document.styleSheets.length`, "1") // the policy admits it
			b.Expect(t, `document.documentElement.scrollWidth - document.documentElement.clientWidth`, "0")
			b.Expect(t, `all("img, main script, header script")`, "")
			b.Expect(t, `all(".failure dd").at(-1).innerText.replace(/W+$/, "")`, markup+`\x1b[2J\u202e\xff`)
			b.Expect(t, `/[\x1b\u202e\ufffd]/.test(document.documentElement.outerHTML)`, "false")
			b.Expect(t, `all("a[href^='#']").filter(a => !document.getElementById(a.hash.slice(1)))`, "")
		}
		b.Expect(t, `all(".scroller").map(e => (e.scrollLeft = 300, e.scrollLeft))`, "300")
		b.Expect(t, `all("#grid tbody th").every(e => e.getBoundingClientRect().left > 0)`, "true")
	})

	t.Run("nothing is requested but the pages", func(t *testing.T) {
		if len(b.Requests()) == 0 || slices.ContainsFunc(b.Requests(), func(address string) bool {
			return !strings.HasPrefix(address, "file:") || !strings.HasSuffix(address, ".html")
		}) {
			t.Errorf("requests: %q", b.Requests())
		}
	})
}
