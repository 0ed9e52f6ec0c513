package page

import (
	"context"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/bareme/bareme/grader/lang"
)

const browserTimeout = 90 * time.Second // only so that a hang ends

// A browser is one tab of a headless Chromium.
type browser struct {
	ctx      context.Context
	mutex    sync.Mutex
	requests []string
}

func startBrowser(t *testing.T) *browser {
	path, err := exec.LookPath("chromium")
	if err != nil {
		if os.Getenv("BAREME_TEST_BROWSER") == "required" {
			t.Fatal("BAREME_TEST_BROWSER requires a browser:", err)
		}
		t.Skip("no browser to show the pages in:", err)
	}
	// The defaults are headless, with no background networking and no sync.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND"), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), browserTimeout)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	b := &browser{}
	b.ctx, cancel = chromedp.NewContext(ctx, chromedp.WithListener(func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok {
			b.mutex.Lock()
			defer b.mutex.Unlock()
			b.requests = append(b.requests, sent.Request.URL)
		}
	}))
	t.Cleanup(cancel)
	return b
}

func (b *browser) do(t *testing.T, steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		t.Fatal(err)
	}
}

func (b *browser) open(t *testing.T, file string, width int64) {
	t.Helper()
	address := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}
	b.do(t, chromedp.EmulateViewport(width, 800), chromedp.Navigate("about:blank"), chromedp.Navigate(address.String()))
}

// expect checks the value of a JavaScript expression, in which all(selector) lists elements.
func (b *browser) expect(t *testing.T, expression, want string) {
	t.Helper()
	got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("(all => String("+expression+"))(s => [...document.querySelectorAll(s)])"))
	if err != nil || got != want {
		t.Errorf("%s\ngot  %q, %v\nwant %q", expression, got, err, want)
	}
}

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
	b := startBrowser(t)

	t.Run("the grid fits and sorts", func(t *testing.T) {
		b.open(t, index, 1440)
		b.expect(t, `all(".scroller").map(e => e.scrollWidth - e.clientWidth)`, "0")
		const order = `all("#grid tbody th").map(e => e.dataset.value)`
		b.do(t, chromedp.Click(chromedp.CSS(".columns th:nth-child(2) button")))
		b.expect(t, order, "1,4,0,2,3")
		b.do(t, chromedp.KeyEvent(kb.Enter))
		b.expect(t, order, "0,4,1,2,3")
		b.do(t, chromedp.KeyEvent(kb.Tab+kb.Tab+kb.Enter))
		b.expect(t, order, "4,1,0,2,3")
		b.expect(t, `all("[aria-sort]").map(e => e.querySelector("button").title + " " + e.ariaSort)`, "q0 ascending")
	})

	t.Run("a cell leads to the hidden case and on to the code", func(t *testing.T) {
		b.do(t, chromedp.Click(chromedp.CSS(`#grid a[href="#s1-e0-q0"]`)), chromedp.WaitVisible(chromedp.CSS(".question:target")))
		b.expect(t, `all(":target")[0].innerText.split("`+secret+`").length - 1`, "5")
		if _, err := chromedp.RunResponse(b.ctx, chromedp.Click(chromedp.CSS(`:target .spot a[href$="l6"]`))); err != nil {
			t.Fatal(err)
		}
		b.expect(t, `all(".line:target code").map(e => e.textContent)`, "\treturn 1 / n // hidden")
	})

	t.Run("a student sees faulty lines and nothing hidden", func(t *testing.T) {
		b.open(t, pages[bruno], 1000)
		b.expect(t, `all(".faulty i").map(e => e.textContent)`, "5,9")
		b.expect(t, `/`+secret+`|Alice|Chloé|index\.html/.test(document.documentElement.outerHTML)`, "false")
		b.expect(t, `all("a").filter(a => !a.getAttribute("href").startsWith("#"))`, "")
		b.do(t, chromedp.Click(chromedp.CSS(".remark a")), chromedp.WaitVisible(chromedp.CSS(".question:target")))
		b.expect(t, `all(":target h3")[0].innerText`, "q0")
	})

	t.Run("on a phone, text stays text and within the page", func(t *testing.T) {
		for _, file := range []string{pages[emma], index} {
			b.open(t, file, 375)
			b.expect(t, `all("details").filter(e => !(e.open = true))`, "")
			b.expect(t, `document.styleSheets.length`, "1") // the policy admits it
			b.expect(t, `document.documentElement.scrollWidth - document.documentElement.clientWidth`, "0")
			b.expect(t, `all("img, main script, header script")`, "")
			b.expect(t, `all(".failure dd").at(-1).innerText.replace(/W+$/, "")`, markup+`\x1b[2J\u202e\xff`)
			b.expect(t, `/[\x1b\u202e\ufffd]/.test(document.documentElement.outerHTML)`, "false")
			b.expect(t, `all("a[href^='#']").filter(a => !document.getElementById(a.hash.slice(1)))`, "")
		}
		b.expect(t, `all(".scroller").map(e => (e.scrollLeft = 300, e.scrollLeft))`, "300")
		b.expect(t, `all("#grid tbody th").every(e => e.getBoundingClientRect().left > 0)`, "true")
	})

	t.Run("nothing is requested but the pages", func(t *testing.T) {
		b.mutex.Lock()
		defer b.mutex.Unlock()
		if len(b.requests) == 0 || slices.ContainsFunc(b.requests, func(address string) bool {
			return !strings.HasPrefix(address, "file:") || !strings.HasSuffix(address, ".html")
		}) {
			t.Errorf("requests: %q", b.requests)
		}
	})
}
