package suite

import (
	"go/token"
	"slices"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// maxQuoted is how many bytes of the file a message repeats.
const maxQuoted = 60

// A reader keeps the first mistake that it meets and then goes on with zero
// values, so that its callers need not check after each step.
type reader struct {
	file string
	err  error
}

func (r *reader) at(n *yaml.Node) Position { return Position{r.file, n.Line} }

func (r *reader) fail(n *yaml.Node, en, fr string, args ...any) {
	if r.err == nil {
		r.err = r.at(n).Errorf(en, fr, args...)
	}
}

func (r *reader) expected(n *yaml.Node, what lang.Text) {
	r.fail(n, "expected %s, found %s", "il faut %s, et non %s", what, describe(n))
}

func describe(n *yaml.Node) lang.Text {
	switch n = resolved(n); {
	case n.Kind == yaml.MappingNode:
		return lang.T("a map", "un dictionnaire")
	case n.Kind == yaml.SequenceNode:
		return lang.T("a list of %d", "une liste de %d", len(n.Content))
	case isNull(n):
		return lang.T("nothing", "une valeur vide")
	default:
		return lang.Same(strconv.Quote(value.Clip(n.Value, maxQuoted)))
	}
}

type entry struct{ key, value *yaml.Node }

// entries lists a map with its merges done: its own keys win, then those merged first.
func (r *reader) entries(n *yaml.Node) []entry { return r.merge(nil, map[string]bool{}, n) }

func (r *reader) merge(list []entry, listed map[string]bool, n *yaml.Node) []entry {
	if resolved(n).Kind != yaml.MappingNode {
		r.expected(n, lang.T("a map", "un dictionnaire"))
		return list
	}
	var merged []*yaml.Node
	own := map[string]bool{}
	for pair := range slices.Chunk(resolved(n).Content, 2) {
		key, val := resolved(pair[0]), pair[1]
		switch {
		case key.Kind != yaml.ScalarNode:
			list = append(list, entry{key, val})
		case key.ShortTag() == "!!merge" && resolved(val).Kind == yaml.SequenceNode:
			merged = append(merged, resolved(val).Content...)
		case key.ShortTag() == "!!merge":
			merged = append(merged, val)
		case own[key.Value]:
			r.repeated(pair[0])
		default:
			if !listed[key.Value] {
				list = append(list, entry{key, val})
			}
			own[key.Value], listed[key.Value] = true, true
		}
	}
	for _, other := range merged {
		list = r.merge(list, listed, other)
	}
	return list
}

func (r *reader) repeated(key *yaml.Node) {
	r.fail(key, "the key %s is given twice", "la clé %s est donnée deux fois", describe(key))
}

// fields reads a map that may have only the given keys. The methods below take
// nil for a key that is absent.
func (r *reader) fields(n *yaml.Node, keys ...string) map[string]*yaml.Node {
	fields := map[string]*yaml.Node{}
	for _, e := range r.entries(n) {
		if key, _, glued := strings.Cut(e.key.Value, ":"); glued && slices.Contains(keys, key) {
			r.fail(e.key, "a space is missing after the colon in %s", "il manque une espace après les deux-points dans %s", describe(e.key))
		}
		if !slices.Contains(keys, e.key.Value) {
			r.fail(e.key, "unknown key %s%s", "clé inconnue %s%s", describe(e.key), choices(e.key.Value, keys))
		}
		fields[e.key.Value] = e.value
	}
	return fields
}

func choices(word string, among []string) lang.Text {
	if nearest := suggestion(word, among); nearest != (lang.Text{}) {
		return nearest
	}
	return lang.T("; the choices are: %s", " ; les choix possibles sont : %s", strings.Join(among, ", "))
}

func (r *reader) list(n *yaml.Node) []*yaml.Node {
	if n == nil || isNull(n) {
		return nil
	}
	if resolved(n).Kind != yaml.SequenceNode {
		r.expected(n, lang.T("a list", "une liste"))
		return nil
	}
	return resolved(n).Content
}

func (r *reader) string(n *yaml.Node) string {
	if n == nil {
		return ""
	}
	if resolved(n).Kind != yaml.ScalarNode || isNull(n) {
		r.expected(n, lang.T("a text", "un texte"))
	}
	return resolved(n).Value
}

// text reads a string, or a map by language in which either language stands in for the other.
func (r *reader) text(n *yaml.Node) lang.Text {
	if n == nil || resolved(n).Kind != yaml.MappingNode {
		return lang.Same(strings.TrimSpace(r.string(n)))
	}
	f := r.fields(n, "fr", "en")
	text := lang.Text{En: strings.TrimSpace(r.string(f["en"])), Fr: strings.TrimSpace(r.string(f["fr"]))}
	if text.En == "" || text.Fr == "" {
		return lang.Same(text.En + text.Fr)
	}
	return text
}

func (r *reader) bool(n *yaml.Node, absent bool) bool {
	if n == nil {
		return absent
	}
	var b bool
	if n.ShortTag() != "!!bool" || n.Decode(&b) != nil {
		r.expected(n, lang.T("true or false", "true ou false"))
	}
	return b
}

// count reads a whole number from 1 to most.
func (r *reader) count(n *yaml.Node, absent, most int) int {
	if n == nil {
		return absent
	}
	var i int
	if n.ShortTag() != "!!int" || n.Decode(&i) != nil || i < 1 || i > most {
		r.expected(n, lang.T("a whole number from 1 to %d", "un entier de 1 à %d", most))
	}
	return i
}

func (r *reader) points(n *yaml.Node) float64 {
	if n == nil {
		return defaultPoints
	}
	v, ok := number(n)
	points, err := (&value.Shape{Kind: value.Float}).Fit(v)
	if inRange := points.Float >= 0 && points.Float <= maxPoints; !ok || err != nil || !inRange {
		r.expected(n, lang.T("points from 0 to %d, such as 2 or 0.5", "des points de 0 à %d, comme 2 ou 0.5", maxPoints))
	}
	return max(points.Float, 0) // not -0
}

// name reads the name of a function. An explicit null is no name, whatever is inherited.
func (r *reader) name(n *yaml.Node, absent Name) Name {
	if n == nil {
		return absent
	}
	if isNull(n) {
		return Name{}
	}
	text := resolved(n).Value
	first, method, dotted := strings.Cut(text, ".")
	if n.ShortTag() == "!!bool" || !token.IsIdentifier(first) || dotted && !token.IsIdentifier(method) {
		r.expected(n, lang.T("the name of a function, or Type.method", "un nom de fonction, ou Type.méthode"))
	}
	return Name{Text: text, At: r.at(n)}
}
