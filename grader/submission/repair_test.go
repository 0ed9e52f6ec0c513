package submission

import (
	"encoding/binary"
	"strings"
	"testing"
	"unicode/utf16"
)

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

const quotedFences = "package main\n\n/*\n```\nf()\n```\n*/\nvar sea = `\n~~~\n`\n"

var repairs = map[string]struct{ in, want, note string }{
	"clean":            {answer, answer, ""},
	"BOM":              {"\ufeff" + answer, answer, "BOM"},
	"CRLF":             {strings.ReplaceAll(answer, "\n", "\r\n"), answer, "line ends"},
	"CR":               {strings.ReplaceAll(answer, "\n", "\r"), answer, "line ends"},
	"line separators":  {strings.ReplaceAll(answer, "\n", "\u2028"), answer, "line ends"},
	"Windows-1252":     {"// \x9cuf \xe9\n// déjà\n", "// œuf é\n// déjà\n", "Windows-1252"},
	"UTF-16LE":         {inUTF16(binary.LittleEndian, "\ufeff"+answer), answer, "UTF-16"},
	"UTF-16BE":         {inUTF16(binary.BigEndian, "\ufeff"+answer), answer, "UTF-16"},
	"UTF-16LE, no BOM": {inUTF16(binary.LittleEndian, answer), answer, "UTF-16"},
	"UTF-16BE, no BOM": {inUTF16(binary.BigEndian, answer), answer, "UTF-16"},
	"odd spaces": {
		"// l'a\u00a0\nvar\u00a0a\u200bb\u202f= \"\\\"\u00a0\" + `\u200b` +\u00a0string('\u00a0')\n",
		"// l'a\u00a0\nvar ab = \"\\\"\u00a0\" + `\u200b` + string('\u00a0')\n", "no-break"},
	"fences with prose": {
		"Voici l'`idée` :\n```go\nfunc f() {}\n```\nÀ lancer par\n```sh\nvar x\n```\n```\ntype T int\n```\nMerci",
		"\n\nfunc f() {}\n\n\n\n\n\n\ntype T int\n\n", "Markdown"},
	"closing fence only":                   {answer + "```\nVoilà.\n", answer + "\n\n", "Markdown"},
	"opening fence only":                   {"```Go\n" + answer, "\n" + answer, "Markdown"},
	"fences that touch the code":           {"```go func f() {\n}```\nMerci", "func f() {\n}\n", "Markdown"},
	"no ordinary space left":               {"var\u00a0a='\u00a0'\n", "var a=' '\n", "no-break"},
	"odd spaces after an unclosed comment": {"x /*\nvar\u00a0a\n", "x /*\nvar a\n", "no-break"},
	"fences in a Go file":                  {quotedFences, quotedFences, ""},
	"comment, then fenced":                 {"// Léa\n~~~\n" + answer + "~~~", "\n\n" + answer, "Markdown"},
}

func TestRepair(t *testing.T) {
	for name, c := range repairs {
		t.Run(name, func(t *testing.T) {
			text, notes := repair("a.go", []byte(c.in))
			wantEqual(t, text, c.want)
			wantMention(t, notesOf(Submission{Notes: notes}), c.note)
		})
	}
}

func TestOnlineText(t *testing.T) {
	const want = "func f() bool {\n  return 1 < 2 && true\n}\n"
	for _, body := range []string{
		"<p>func f() bool {</p>\n<p>&nbsp; return 1 &lt; 2 &amp;&amp; true</p>\n<p>}</p>",
		"<div>func <b>f</b>() bool {<br>\n&nbsp; return 1 &lt; 2 &amp;&amp; true<br />}</div>",
		"<pre><code>func f() bool {\n  return 1 &lt; 2 &amp;&amp; true\n}</code></pre>",
	} {
		text, _ := repair(onlineText, []byte("<!DOCTYPE html><html><head><title>t</title></head><body>"+body+"</body></html>"))
		wantEqual(t, text, want)
	}
}
