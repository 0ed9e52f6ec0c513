package browsertest

import (
	"bytes"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// Print prints the tab to a PDF, and returns the text of each sheet, in the order
// in which it is drawn. It skips the test if there is no pdftotext to read it.
func (b *Browser) Print(t testing.TB) (sheets []string) {
	t.Helper()
	path, err := exec.LookPath("pdftotext")
	if err != nil {
		t.Skip("no pdftotext, of poppler-utils, to read what is printed:", err)
	}
	pdf, err := chromedp.Call(b.Context, page.PrintToPDF, page.PrintToPDFParams{PreferCSSPageSize: new(true)})
	if err != nil {
		t.Fatal(err)
	}
	read := exec.CommandContext(t.Context(), path, "-raw", "-enc", "UTF-8", "-", "-")
	read.Stdin = bytes.NewReader(pdf.Data)
	text, err := read.Output()
	if err != nil {
		t.Fatal("pdftotext:", err)
	}
	return strings.Split(strings.TrimSuffix(string(text), "\f"), "\f")
}
