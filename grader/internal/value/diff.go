package value

import (
	"fmt"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

// maxPath is how far into a value a difference is followed.
const maxPath = 12

// Compare holds a call's results against those wanted, both fitted to shapes.
// It returns nil if they are equal, and otherwise a lang.Text that puts the
// first difference in words. With anyOrder, each result that is a slice, or the
// only result if it is an array, is compared as a multiset. Where either
// side has an error, only the errors are compared.
func Compare(shapes []*Shape, got, want Tuple, anyOrder bool) error {
	failed := false
	for i, s := range shapes {
		failed = failed || s.Kind == Error && (got[i].Kind == Error || want[i].Kind == Error)
	}
	for i, s := range shapes {
		var difference error
		switch {
		case failed && s.Kind != Error:
		case anyOrder && s.Unordered(len(shapes)) && (got[i].Kind == List || got[i].empty()) && want[i].Kind == List:
			difference = s.surplus(got[i], want[i], match(got[i].Items, want[i].Items))
		case !Equal(got[i], want[i]):
			difference = s.difference(got[i], want[i], nil)
		}
		if difference != nil && len(shapes) > 1 {
			return lang.T("in result %d, %s", "dans le résultat %d, %s", i+1, difference)
		}
		if difference != nil {
			return difference
		}
	}
	return nil
}

// Unordered reports whether Compare can ignore the order in a result of shape s,
// from a function with that many results. An array beside other results is
// taken for a pair, whose order counts.
func (s *Shape) Unordered(results int) bool {
	s = s.Pointee()
	return s.Kind == Any || s.Kind == List && (s.Len < 0 || results == 1)
}

// surplus names what is missing from a list and what is too many, or returns nil.
func (s *Shape) surplus(got, want Value, m matching) error {
	var parts []lang.Text
	if i := slices.Index(m.partners, -1); i >= 0 {
		item := want.Items[i]
		if count(got.Items, item) > 0 {
			parts = append(parts, s.miscount(got, want, item))
		} else {
			parts = append(parts, lang.T("%s is missing", "il manque %s", s.item(i).brief(item)))
		}
	}
	if len(m.extra) > 0 {
		item := got.Items[m.extra[0]]
		if count(want.Items, item) > 0 {
			parts = append(parts, s.miscount(got, want, item))
		} else {
			parts = append(parts, lang.T("%s should not be there", "%s est en trop", s.item(0).brief(item)))
		}
	}
	switch len(parts) {
	case 0:
		return nil
	case 1:
		return parts[0]
	default:
		return lang.T("%s, and %s", "%s, et %s", parts[0], parts[1])
	}
}

func (s *Shape) miscount(got, want, item Value) lang.Text {
	n, text := count(got.Items, item), s.item(0).brief(item)
	if n == 1 {
		return lang.T("%s appears once instead of %d times", "%s apparaît une fois au lieu de %d", text, count(want.Items, item))
	}
	return lang.T("%s appears %d times instead of %d", "%s apparaît %d fois au lieu de %d", text, n, count(want.Items, item))
}

func count(items []Value, item Value) int {
	n := 0
	for _, other := range items {
		if Equal(other, item) {
			n++
		}
	}
	return n
}

// difference describes two values that are not equal, found at path.
func (s *Shape) difference(got, want Value, path []string) error {
	var difference error
	switch pointee := s.Pointee(); {
	case len(path) == maxPath:
	case got.Kind == Map && want.Kind == Map:
		return s.mapDifference(got, want, path)
	case got.Kind == String && want.Kind == String:
		difference = lineDifference(got.Text, want.Text)
	case got.Kind == BigInt && want.Kind == BigInt && len(want.Text) > briefWidth:
		difference = lineDifference(got.Text, want.Text)
	case !got.sequence() || !want.sequence() || pointee.pair():
	case len(got.Items) != len(want.Items):
		difference = lang.T("the length is %d instead of %d", "la longueur est %d au lieu de %d", len(got.Items), len(want.Items))
		if pointee.Kind == List {
			difference = lang.T("%s: %s", "%s : %s", difference, s.surplus(got, want, match(got.Items, want.Items)))
		}
	case pointee.Kind == List && len(path) == 0 && len(match(got.Items, want.Items).extra) == 0:
		difference = lang.T("the items are right, but not their order", "les éléments sont les bons, mais pas leur ordre")
	default:
		for i, item := range got.inOrderOf(want.Names) {
			if !Equal(item, want.Items[i]) {
				return s.item(i).difference(item, want.Items[i], append(path, want.selector(i)))
			}
		}
	}
	if difference == nil {
		difference = lang.T("got %s instead of %s", "on obtient %s au lieu de %s", s.brief(got), s.brief(want))
	}
	return located(path, difference)
}

func (v Value) selector(i int) string {
	if i < len(v.Names) {
		return "." + v.Names[i]
	}
	return fmt.Sprintf("[%d]", i)
}

func located(path []string, difference error) error {
	if len(path) == 0 {
		return difference
	}
	return lang.T("at %s, %s", "en %s, %s", strings.Join(path, ""), difference)
}

func (s *Shape) mapDifference(got, want Value, path []string) error {
	got.Items, want.Items = sortedEntries(got.Items), sortedEntries(want.Items)
	m := match(got.keys(), want.keys())
	for i, j := range m.partners {
		if j >= 0 && Equal(got.Items[2*j+1], want.Items[2*i+1]) {
			continue
		}
		key := s.item(0).brief(want.Items[2*i])
		if j < 0 {
			return located(path, lang.T("the key %s is missing", "il manque la clé %s", key))
		}
		return s.item(1).difference(got.Items[2*j+1], want.Items[2*i+1], append(path, "["+key+"]"))
	}
	if len(m.extra) == 0 { // equal keys, as pointers can be, were paired in another order
		return located(path, lang.T("the maps differ", "les dictionnaires diffèrent"))
	}
	key := s.item(0).brief(got.Items[2*m.extra[0]])
	return located(path, lang.T("the key %s should not be there", "la clé %s est en trop", key))
}

// lineDifference says where two texts part: at which line, if the wanted one has several.
func lineDifference(got, want string) error {
	if !strings.Contains(want, "\n") {
		return lang.T("got %s", "on obtient %s", Contrast(got, want))
	}
	for line := 1; ; line++ {
		gotLine, gotRest, gotMore := strings.Cut(got, "\n")
		wantLine, wantRest, wantMore := strings.Cut(want, "\n")
		switch {
		case gotLine != wantLine:
			return lang.T("line %d is %s", "la ligne %d est %s", line, Contrast(gotLine, wantLine))
		case !gotMore:
			return lang.T("the text stops too early, on line %d", "le texte s'arrête trop tôt, à la ligne %d", line)
		case !wantMore:
			return lang.T("the text should stop on line %d", "le texte devrait s'arrêter à la ligne %d", line)
		}
		got, want = gotRest, wantRest
	}
}
