package suite

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// Values reads a case for the function of that name and signature. Both tuples
// are fitted to it, and want is nil if the case leaves the answer to the oracle.
func (c Case) Values(name string, signature value.Signature) (args, want value.Tuple, err error) {
	r := reader{file: c.At.File}
	given := r.list(c.args)
	if r.err == nil && len(given) != len(signature.Params) {
		return nil, nil, c.At.Errorf("args needs one item for each parameter of %s: %d, not %d",
			"args doit avoir un élément par paramètre de %s : %d, et non %d", signature.Header(name), len(signature.Params), len(given))
	}
	args = r.tuple(given, signature.Params)
	if c.want != nil {
		given = []*yaml.Node{c.want}
		if len(signature.Results) > 1 {
			given = r.list(c.want)
		}
		if r.err == nil && len(given) != len(signature.Results) {
			r.fail(c.want, "want needs one value for each result of %s: %d, not %d",
				"want doit avoir une valeur par résultat de %s : %d, et non %d", signature.Header(name), len(signature.Results), len(given))
		}
		want = r.tuple(given, signature.Results)
	}
	if r.err != nil {
		return nil, nil, r.err
	}
	if _, err := value.Decode(value.Encode(args)); err != nil {
		return nil, nil, c.At.Errorf("these arguments are too large", "ces arguments sont trop grands")
	}
	return args, want, nil
}

func (r *reader) tuple(nodes []*yaml.Node, shapes []*value.Shape) value.Tuple {
	if r.err != nil {
		return nil
	}
	t := make(value.Tuple, len(nodes))
	for i, n := range nodes {
		t[i] = r.value(n, shapes[i])
	}
	if r.err != nil {
		return nil
	}
	t, err := value.FitAll(shapes, t)
	if err != nil {
		r.fail(nodes[0], "%s", "%s", err)
	}
	return t
}

// value reads a node as something that fits s.
func (r *reader) value(n *yaml.Node, s *value.Shape) value.Value {
	null := isNull(n) || isNil(n) && s.Kind != value.String
	if null && s.Kind == value.Pointer {
		return value.Value{}
	}
	switch s = s.Pointee(); {
	case null:
		return r.fitted(n, s, value.Value{})
	case resolved(n).Kind == yaml.ScalarNode:
		return r.fitted(n, s, scalar(resolved(n), s))
	case resolved(n).Kind == yaml.SequenceNode:
		return r.sequence(n, s)
	case s.Kind == value.Struct:
		return r.structure(n, s)
	case s.Kind == value.Map:
		return r.mapping(n, s.Key, s.Elem)
	case s.Kind == value.Any:
		return r.mapping(n, s, s)
	default:
		return r.mistyped(n, s)
	}
}

// isNil reports whether n is nil without quotes, which a Go teacher writes for null.
func isNil(n *yaml.Node) bool { return resolved(n).Value == "nil" && resolved(n).Style == 0 }

func (r *reader) fitted(n *yaml.Node, s *value.Shape, v value.Value) value.Value {
	v, err := s.Fit(v)
	if err != nil {
		return r.mistyped(n, s)
	}
	return v
}

func (r *reader) mistyped(n *yaml.Node, s *value.Shape) value.Value {
	r.expected(n, lang.T("a value of type %s", "une valeur de type %s", s.Name))
	return value.Value{}
}

// scalar reads n the way s calls for: 12 is a text to a string, and a is a number to a rune.
func scalar(n *yaml.Node, s *value.Shape) value.Value {
	var b bool
	text := value.Value{Kind: value.String, Text: n.Value}
	switch v, isNumber := number(n); {
	case s.Kind == value.String:
		return text
	case s.Kind.OfLibrary():
		if parsed, ok := s.Kind.Parse(n.Value); ok {
			return parsed
		}
	case n.ShortTag() == "!!bool" && n.Decode(&b) == nil:
		return value.OfBool(b)
	case isNumber:
		return v
	case s.Kind == value.Error:
		return value.Value{Kind: value.Error, Text: n.Value}
	case s.Kind == value.List && s.Len < 0:
		if codes := characters(n.Value, s.Elem); codes != nil {
			return value.Value{Kind: value.List, Items: codes}
		}
	default:
		if codes := characters(n.Value, s); len(codes) == 1 {
			return codes[0]
		}
	}
	return text
}

// characters returns the bytes or the runes of text, or nil if s is neither byte nor rune.
func characters(text string, s *value.Shape) []value.Value {
	codes := []value.Value{}
	switch {
	case s.Kind == value.Uint && s.Bits == 8:
		for _, c := range []byte(text) {
			codes = append(codes, value.OfUint(uint64(c)))
		}
	case s.Kind == value.Int && s.Bits == 32:
		for _, c := range text {
			codes = append(codes, value.OfUint(uint64(c)))
		}
	default:
		return nil
	}
	return codes
}

func number(n *yaml.Node) (value.Value, bool) {
	var (
		signed   int64
		unsigned uint64
		float    float64
	)
	switch tag := n.ShortTag(); {
	case tag == "!!int" && n.Decode(&signed) == nil:
		return value.Value{Kind: value.Int, Int: signed}, true
	case tag == "!!int" && n.Decode(&unsigned) == nil:
		return value.OfUint(unsigned), true
	case tag == "!!float" && n.Decode(&float) == nil:
		return value.Value{Kind: value.Float, Float: float}, true
	default:
		return value.Value{}, false
	}
}

func (r *reader) sequence(n *yaml.Node, s *value.Shape) value.Value {
	nodes, list := resolved(n).Content, value.Value{Kind: value.List}
	shapes := s.Fields
	switch {
	case s.Kind == value.Any:
		shapes = slices.Repeat([]*value.Shape{s}, len(nodes))
	case s.Kind == value.List && (s.Len < 0 || s.Len == len(nodes)):
		shapes = slices.Repeat([]*value.Shape{s.Elem}, len(nodes))
	case s.Kind != value.Struct || len(shapes) != len(nodes):
		return r.mistyped(n, s)
	}
	for i, node := range nodes {
		list.Items = append(list.Items, r.value(node, shapes[i]))
	}
	return list
}

func (r *reader) mapping(n *yaml.Node, keys, elems *value.Shape) value.Value {
	m, seen := value.Value{Kind: value.Map}, map[string]bool{}
	for _, e := range r.entries(n) {
		key := r.value(e.key, keys)
		printed := keys.Format(key)
		if seen[printed] {
			r.repeated(e.key)
		}
		seen[printed] = true
		m.Items = append(m.Items, key, r.value(e.value, elems))
	}
	return m
}

// structure reads a map by field name, in any case. A field left out is zero, as in Go.
func (r *reader) structure(n *yaml.Node, s *value.Shape) value.Value {
	v, set := zero(s), map[int]bool{}
	for _, e := range r.entries(n) {
		i := slices.Index(s.Names, e.key.Value)
		if i < 0 {
			i = slices.IndexFunc(s.Names, func(name string) bool { return strings.EqualFold(name, e.key.Value) })
		}
		switch {
		case i < 0:
			r.fail(e.key, "%s has no field %s%s", "%s n'a pas de champ %s%s", s.Name, describe(e.key), choices(e.key.Value, s.Names))
		case set[i]:
			r.repeated(e.key)
		default:
			v.Items[i], set[i] = r.value(e.value, s.Fields[i]), true
		}
	}
	return v
}

// zero returns something that fits s as its zero value.
func zero(s *value.Shape) value.Value {
	switch {
	case s.Kind == value.Bool || s.Kind == value.String:
		return value.Value{Kind: s.Kind}
	case s.Kind == value.Int || s.Kind == value.Uint || s.Kind == value.Float:
		return value.Value{Kind: value.Int}
	case s.Kind.OfLibrary():
		return s.Kind.Zero()
	case s.Kind == value.List && s.Len >= 0:
		return value.Value{Kind: value.List, Items: slices.Repeat([]value.Value{zero(s.Elem)}, s.Len)}
	case s.Kind == value.Struct:
		v := value.Value{Kind: value.List}
		for _, field := range s.Fields {
			v.Items = append(v.Items, zero(field))
		}
		return v
	default:
		return value.Value{}
	}
}
