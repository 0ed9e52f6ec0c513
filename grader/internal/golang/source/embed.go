package source

import (
	"go/token"
	"regexp"
	"slices"
	"strings"
	"sync"
)

var embedDirective = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^[ \t]*//go:embed[ \t]`) })

// embedsIn returns the offsets of a text's go:embed directives. Comments are
// dropped from the code, so the variable after one would be left empty.
func embedsIn(raw string) []int {
	if !strings.Contains(raw, "//go:embed") || !strings.Contains(raw, `"embed"`) {
		return nil
	}
	code, _ := uncomment(raw, false)
	var offsets []int
	for _, at := range embedDirective().FindAllStringIndex(raw, -1) {
		if strings.TrimSpace(code[at[0]:at[1]]) == "" { // it is not inside a string
			offsets = append(offsets, at[0])
		}
	}
	return offsets
}

// markEmbeds gives a gap to each variable that a go:embed directive would fill.
func (f *file) markEmbeds(raw string) {
	for _, offset := range embedsIn(raw) {
		if i := slices.IndexFunc(f.decls, func(d *decl) bool { return d.end > offset }); i >= 0 && f.decls[i].tok == token.VAR {
			d := f.decls[i]
			d.problems = append(d.problems, problem{offset: d.start, message: lacksMember("//go:embed"), blame: gap})
		}
	}
}
