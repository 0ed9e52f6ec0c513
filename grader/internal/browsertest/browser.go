// Package browsertest drives a headless Chromium, for the tests of the pages.
package browsertest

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
)

// The first two are only so that a hang ends.
const (
	timeout  = 8 * time.Minute // of a browser
	patience = 2 * time.Minute // of one wait
	pause    = 10 * time.Millisecond
)

// A Browser is one tab.
type Browser struct {
	Context context.Context

	mutex    sync.Mutex
	requests []string
}

// Path returns that of Chromium. If there is none it skips the test, unless the environment forbids that.
func Path(t testing.TB) string {
	t.Helper()
	path, err := exec.LookPath("chromium")
	if err != nil {
		if os.Getenv("BAREME_TEST_BROWSER") == "required" {
			t.Fatal("BAREME_TEST_BROWSER requires a browser:", err)
		}
		t.Skip("no browser to show the pages in:", err)
	}
	return path
}

// Start starts a browser with a new profile, which ends with the test.
func Start(t testing.TB) *Browser {
	t.Helper()
	// The defaults are headless, with no background networking and no sync.
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(Path(t)), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.WSURLReadTimeout(timeout),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), timeout)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	b := &Browser{}
	b.Context, cancel = chromedp.NewContext(ctx, chromedp.WithListener(func(event any) {
		if sent, ok := event.(*network.EventRequestWillBeSent); ok {
			b.mutex.Lock()
			defer b.mutex.Unlock()
			b.requests = append(b.requests, sent.Request.URL)
		}
	}))
	t.Cleanup(cancel)
	return b
}

// Requests returns the addresses that the tab has asked for so far.
func (b *Browser) Requests() []string {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	return slices.Clone(b.requests)
}

// Do takes some steps, and ends the test if one fails.
func (b *Browser) Do(t testing.TB, steps ...chromedp.Action[chromedp.Void]) {
	t.Helper()
	if err := chromedp.Do(b.Context, steps...); err != nil {
		t.Fatal(err)
	}
}

// FileURL returns the address of a file.
func FileURL(file string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}).String()
}

// Open goes to an address, in a window of some width.
func (b *Browser) Open(t testing.TB, address string, width int64) {
	t.Helper()
	b.Do(t, chromedp.EmulateViewport(width, 800), chromedp.Navigate("about:blank"), chromedp.Navigate(address))
}

// Click clicks on what a selector finds, once it is visible.
func (b *Browser) Click(t testing.TB, selector string) {
	t.Helper()
	b.Do(t, chromedp.Click(chromedp.CSS(selector)))
}

// Type presses keys.
func (b *Browser) Type(t testing.TB, keys string, options ...chromedp.KeyOption) {
	t.Helper()
	b.Do(t, chromedp.KeyEvent(keys, options...))
}

// Value returns that of a JavaScript expression, as a text. In it, all(selector) lists elements and one(selector) finds the first.
func (b *Browser) Value(t testing.TB, expression string) string {
	t.Helper()
	got, err := b.evaluate(expression)
	if err != nil {
		t.Fatalf("%s: %v", expression, err)
	}
	return got
}

func (b *Browser) evaluate(expression string) (string, error) {
	return chromedp.Run(b.Context, chromedp.Evaluate[string]("((all, one) => String("+expression+"))(s => [...document.querySelectorAll(s)], s => document.querySelector(s))"))
}

// Expect checks the value of an expression.
func (b *Browser) Expect(t testing.TB, expression, want string) {
	t.Helper()
	if got := b.Value(t, expression); got != want {
		t.Errorf("%s\ngot  %q\nwant %q", expression, got, want)
	}
}

// Await waits until an expression is true. It may fail meanwhile, as it does while a page loads.
func (b *Browser) Await(t testing.TB, expression string) {
	t.Helper()
	for start := time.Now(); ; time.Sleep(pause) {
		got, err := b.evaluate("Boolean(" + expression + ")")
		if got == "true" {
			return
		}
		if b.Context.Err() != nil || time.Since(start) > patience {
			t.Fatalf("%s never held: %v", expression, err)
		}
	}
}
