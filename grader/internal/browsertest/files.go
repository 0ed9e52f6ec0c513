package browsertest

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Upload chooses files for the input that a selector finds.
func (b *Browser) Upload(t testing.TB, selector string, paths ...string) {
	t.Helper()
	b.Do(t, chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}

// Download calls ask, which has the page save a file of that name, and returns the file's path.
func (b *Browser) Download(t testing.TB, name string, ask func()) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	allow := browser.SetDownloadBehaviorParams{Behavior: browser.SetDownloadBehaviorBehaviorAllow, DownloadPath: filepath.Dir(path)}
	if _, err := chromedp.Call(b.Context, browser.SetDownloadBehavior, allow); err != nil {
		t.Fatal(err)
	}
	ask()
	for start := time.Now(); time.Since(start) < patience; time.Sleep(pause) {
		if info, err := os.Stat(path); err == nil && info.Size() > 0 { // it is renamed once it is whole
			return path
		}
	}
	t.Fatal("nothing was saved as", name)
	return ""
}

// BeforeEachPage has a script run before those of every page.
func (b *Browser) BeforeEachPage(t testing.TB, script string) {
	t.Helper()
	if _, err := chromedp.Call(b.Context, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script}); err != nil {
		t.Fatal(err)
	}
}
