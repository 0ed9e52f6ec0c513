package page

import (
	"os"
	"path/filepath"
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
	write := func(name, page string) string {
		file := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(file, []byte(page), 0o600); err != nil {
			t.Fatal(err)
		}
		return file
	}
	index := write("index.html", indexOf(t, class))
	var pages []string
	for i, student := range class.Students {
		pages = append(pages, write(student.Page, pageOf(t, class, i)))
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
	})

	t.Run("a student sees faulty lines and nothing hidden", func(t *testing.T) {
		b.Open(t, browsertest.FileURL(pages[bruno]), 1000)
		b.Expect(t, `all(".faulty i").map(e => e.textContent)`, "5,9")
		b.Expect(t, `/`+secret+`|Alice|Chloé|index\.html/.test(document.documentElement.outerHTML)`, "false")
		b.Expect(t, `all("a").filter(a => !a.getAttribute("href").startsWith("#"))`, "")
		b.Do(t, chromedp.Click(chromedp.CSS(".remark a")), chromedp.WaitVisible(chromedp.CSS(".question:target")))
		b.Expect(t, `all(":target h3")[0].innerText`, "q0")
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
