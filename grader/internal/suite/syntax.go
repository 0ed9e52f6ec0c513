package suite

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"sort"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/bareme/bareme/grader/lang"
)

// decode parses the first two documents of data. Those that it lacks are left empty.
func decode(data []byte) (root, next yaml.Node, err error) {
	decoder := yaml.NewDecoder(bytes.NewReader(data))
	if err = decoder.Decode(&root); err == nil {
		err = decoder.Decode(&next)
	}
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return root, next, err
}

// invalid places and explains a syntax error. The parser's own line is that of
// the enclosing block, if it gives one, so the line reported is the first at
// which the text read so far has the same error.
func invalid(file string, data []byte, err error) error {
	lines := slices.Collect(bytes.Lines(data))
	line := 1 + sort.Search(len(lines)-1, func(i int) bool {
		_, _, sofar := decode(bytes.Join(lines[:i+1], nil))
		return sofar != nil && sofar.Error() == err.Error()
	})
	at, problem := Position{file, line}, strings.TrimPrefix(err.Error(), "yaml: ")
	if number, rest, found := strings.Cut(strings.TrimPrefix(problem, "line "), ": "); found {
		if _, err := strconv.Atoi(number); err == nil {
			problem = rest
		}
	}
	if anchor, found := strings.CutPrefix(problem, "unknown anchor '"); found {
		anchor, _, _ = strings.Cut(anchor, "'")
		return at.Errorf("no anchor &%s comes before this alias", "aucune ancre &%s ne précède cet alias", anchor)
	}
	return at.Errorf("invalid YAML: %s", "YAML incorrect : %s", explain(problem, string(lines[line-1])))
}

// explain says what to look for in a line, given the parser's complaint.
func explain(problem, line string) lang.Text {
	says := func(parts ...string) bool {
		return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(problem, part) })
	}
	switch {
	case says("tab character") || strings.HasPrefix(strings.TrimLeft(line, " "), "\t"):
		return lang.T("indent with spaces, not tabs", "indentez avec des espaces, pas avec des tabulations")
	case says("mapping values are not allowed"):
		return lang.T(`put in quotes a text that holds ": ", and line up each key with its neighbours`,
			`mettez entre guillemets un texte qui contient ": ", et alignez chaque clé sur ses voisines`)
	case says("expected ':'"):
		return lang.T("a key is followed by a colon and a space", "une clé est suivie de deux-points et d'une espace")
	case says("expected key", "expected '-' indicator"):
		return lang.T("line this up with its neighbours, and look for a stray bracket or quote",
			"alignez cette ligne sur ses voisines, et cherchez un crochet, une accolade ou un guillemet en trop")
	case says("expected ',' or", "expected node content"):
		return lang.T("from here on, a comma or a closing bracket is missing", "à partir d'ici, il manque une virgule, un crochet fermant ou une accolade fermante")
	case says("cannot start any token"):
		return lang.T("put in quotes a text that starts with `, @ or %%", "mettez entre guillemets un texte qui commence par `, @ ou %%")
	case says("unexpected end of stream"):
		return lang.T("a quote is not closed", "un guillemet n'est pas refermé")
	}
	return lang.Same(problem)
}
