package source

import (
	"cmp"
	"fmt"
	"go/token"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// A variable under a go:embed directive is given an ordinary initialiser, at the end of its
// line, before the file is read. So no later stage, and no engine, knows of the directive.

var (
	embedDirective = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^[ \t]*//go:embed[ \t]+(.*)`) })
	embedPattern   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile("\"(?:[^\"\\\\]|\\\\.)*\"|`[^`]*`|\\S+") })
)

// An embedding is a variable and the patterns of the directives above it.
type embedding struct {
	name     lexeme
	typ      []lexeme
	patterns []string
}

// embeddings returns those of a text, in order.
func embeddings(raw string) []embedding {
	if !strings.Contains(raw, "//go:embed") || !strings.Contains(raw, `"embed"`) {
		return nil
	}
	code, mask := uncomment(raw, false)
	tokens := scan(mask)
	var all []embedding
	for _, at := range embedDirective().FindAllStringSubmatchIndex(raw, -1) {
		next := slices.IndexFunc(tokens, func(l lexeme) bool { return l.offset > at[0] && l.tok != token.VAR })
		if strings.TrimSpace(code[at[0]:at[1]]) != "" || next < 0 || tokens[next].tok != token.IDENT { // it may be inside a string
			continue
		}
		if len(all) == 0 || all[len(all)-1].name != tokens[next] {
			spec := tokens[next:]
			all = append(all, embedding{name: spec[0], typ: spec[1:max(1, statementEnd(spec))]})
		}
		e := &all[len(all)-1]
		for _, pattern := range embedPattern().FindAllString(raw[at[2]:at[3]], -1) {
			unquoted, _ := strconv.Unquote(pattern) // "" if it has no quotes
			e.patterns = append(e.patterns, cmp.Or(unquoted, pattern))
		}
	}
	return all
}

// embed returns the text of a file with its embedded variables filled in, and a problem at each one that is not.
func embed(b protocol.Build, f protocol.File) (text string, unfilled []problem) {
	var out strings.Builder
	done := 0
	for _, e := range embeddings(f.Text) {
		value, why := e.value(embeddable(b, f.Name))
		if why != (lang.Text{}) {
			unfilled = append(unfilled, problem{offset: out.Len() + e.name.offset - done, message: why, blame: gap})
			continue
		}
		last := e.typ[len(e.typ)-1]
		end := last.offset + len(last.text)
		out.WriteString(f.Text[done:end] + " = " + value)
		done = end
	}
	if done == 0 {
		return f.Text, unfilled
	}
	return out.String() + f.Text[done:], unfilled
}

// value returns the expression that gives the variable its content, or why there is none.
func (e embedding) value(files map[string][]byte) (string, lang.Text) {
	var typ strings.Builder
	for _, l := range e.typ {
		typ.WriteString(cmp.Or(l.text, l.tok.String()))
	}
	var names []string
	for _, pattern := range e.patterns {
		matching := slices.DeleteFunc(sortedKeys(files), func(name string) bool { return !embeds(pattern, name) })
		if beside, found := files[path.Base(pattern)]; found && len(matching) == 0 { // a platform may drop folders
			files[pattern], matching = beside, []string{pattern}
		}
		if len(matching) == 0 {
			return "", nothingToEmbed(pattern)
		}
		names = append(names, matching...)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	switch qualifier, isFS := strings.CutSuffix(typ.String(), "FS"); {
	case isFS:
		var args []string
		for _, name := range names {
			args = append(args, strconv.Quote(name), strconv.Quote(string(files[name])))
		}
		return qualifier + "Of(" + strings.Join(args, ", ") + ")", lang.Text{}
	case len(names) == 1 && token.IsIdentifier(strings.TrimPrefix(typ.String(), "[]")):
		return fmt.Sprintf("%s(%q)", typ.String(), files[names[0]]), lang.Text{}
	}
	return "", lang.T("go:embed needs a string or a []byte for one file, and an embed.FS for several",
		"go:embed demande un string ou un []byte pour un seul fichier, et un embed.FS pour plusieurs")
}

// embeds reports whether a pattern takes a file: it matches the file's path, or a folder
// in which the file is not hidden.
func embeds(pattern, name string) bool {
	pattern, all := strings.CutPrefix(pattern, "all:")
	for ; name != "." && name != "/"; name = path.Dir(name) {
		if matches, _ := path.Match(pattern, name); matches { // a bad pattern matches nothing
			return true
		}
		if !all && strings.ContainsAny(path.Base(name)[:1], "._") {
			break
		}
	}
	return false
}

// embeddable returns the files that a Go file may embed, by their paths from its folder. Where the student's
// folder lacks one, the exercise's supplies it. The tests get only the exercise's.
func embeddable(b protocol.Build, name string) map[string][]byte {
	files := map[string][]byte{}
	addFrom := func(folder string, all []protocol.DiskFile) {
		for _, f := range all {
			if inside, ok := strings.CutPrefix(f.Name, folder); ok {
				files[inside] = f.Data
			}
		}
	}
	folder, _ := path.Split(name)
	if !slices.ContainsFunc(b.Files, func(f protocol.File) bool { return f.Name == name }) {
		addFrom(folder, b.Data)
		return files
	}
	for rest := folder; len(files) == 0; _, rest, _ = strings.Cut(rest, "/") {
		if addFrom(rest, b.Data); rest == "" {
			break
		}
	}
	addFrom(folder, b.Assets)
	for _, f := range b.Files {
		addFrom(folder, []protocol.DiskFile{{Name: f.Name, Data: []byte(f.Text)}})
	}
	return files
}

// markUnfilled gives each problem to the variable that it is at.
func (f *file) markUnfilled(problems []problem) {
	for _, bad := range problems {
		if i := slices.IndexFunc(f.decls, func(d *decl) bool { return d.start <= bad.offset && bad.offset < d.end }); i >= 0 {
			f.decls[i].problems = append(f.decls[i].problems, bad)
		}
	}
}
