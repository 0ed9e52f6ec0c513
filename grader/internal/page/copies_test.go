package page

import (
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/result"
)

func TestTheSectionOnCopiesMarksLinesAndKeepsTextAsText(t *testing.T) {
	const markup = "<img src=x>"
	code := []result.Excerpt{{File: markup, Line: 7, Text: "rare\ncommon\nown " + markup, Shared: []result.SharedLine{{Line: 7}, {Line: 8, Others: 9}}}}
	section, err := Copies(result.Comparison{
		Pairs: []result.Pair{{
			A: "a", NameA: markup, Exercise: markup, Score: 20.5, Flagged: true, Functions: []string{markup},
			Evidence: []result.Evidence{{Function: markup, A: code, B: code, Others: 10, Names: []string{markup}, Comments: []string{markup}}},
		}},
		Notes: []lang.Text{lang.Same(markup)},
	}, lang.French)
	if err != nil || strings.Contains(string(section), "<img") {
		t.Fatalf("%v: %s", err, section)
	}
	for _, want := range []string{
		`<section id="copies">`, "20,5", "le corrigé", "pas une preuve",
		`"line rare"><i>7</i><code>rare</code><small>0</small>`, `"line shared"><i>8</i><code>common</code><small>9</small>`, `"line"><i>9</i>`,
	} {
		if !strings.Contains(string(section), want) {
			t.Errorf("no %s in %s", want, section)
		}
	}
}
