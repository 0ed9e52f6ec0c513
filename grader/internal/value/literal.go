package value

import (
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Literal writes a fitted value as Go source, to be passed where a value of shape s is expected.
func (s *Shape) Literal(v Value) string {
	var w literalWriter
	w.value(s, v, false)
	return w.String()
}

// Call writes a call with fitted arguments as Go source. The name of a method is "Type.method".
func (s Signature) Call(name string, args Tuple) string {
	parts := make([]string, len(args))
	for i, arg := range args {
		parts[i] = s.Params[i].Literal(arg)
	}
	if s.Variadic && len(parts) > 0 {
		parts[len(parts)-1] += "..."
	}
	if _, method, ok := strings.Cut(name, "."); ok && len(parts) > 0 {
		name = "(" + s.Params[0].Name + ")." + method
	}
	return name + "(" + strings.Join(parts, ", ") + ")"
}

type literalWriter struct{ strings.Builder }

// value writes v, without its type if elided: Go allows that inside a slice, an array or a map.
func (w *literalWriter) value(s *Shape, v Value, elided bool) {
	switch {
	case v.Kind == Nil || v.Kind == Opaque:
		w.WriteString("nil")
	case s.Kind == Pointer && (s.Elem.Kind == BigInt || s.Elem.Kind == BigRat):
		w.WriteString(libraryLiteral(s.Elem.Kind, v))
	case s.Kind == BigInt || s.Kind == BigRat:
		w.WriteString(s.Name + "(*" + libraryLiteral(s.Kind, v) + ")")
	case s.Kind == Time && s.Name != "time.Time":
		w.WriteString(s.Name + "(" + libraryLiteral(Time, v) + ")")
	case s.Kind == Time:
		w.WriteString(libraryLiteral(Time, v))
	case s.Kind == Any && v.Kind.OfLibrary():
		w.value(s, v.Boxed(), false)
	case s.Kind == Pointer:
		w.pointer(s, v)
	case s.Kind == Any && (v.sequence() || v.Kind == Map):
		v.Names, v.Null = nil, false
		w.value(ShapeOf(plainTypes[v.Kind]), v, false)
	case v.Null:
		w.WriteString("nil")
	case v.sequence() || v.Kind == Map:
		if !elided {
			w.WriteString(s.Name)
		}
		w.items(s, v)
	case v.Kind == String:
		w.WriteString(strconv.Quote(v.Text))
	case v.Kind == Error:
		w.WriteString("errors.New(" + strconv.Quote(v.Text) + ")")
	case v.Kind == Float && (math.IsNaN(v.Float) || math.IsInf(v.Float, 0)):
		w.nonFinite(s, v.Float)
	case v.Kind == Uint && s.Kind == Any:
		w.WriteString("uint64(" + scalar(v) + ")")
	case s.Name == "rune" && unicode.IsPrint(rune(v.Int)):
		w.WriteString(strconv.QuoteRune(rune(v.Int)))
	default:
		w.WriteString(scalar(v))
	}
}

func (w *literalWriter) pointer(s *Shape, v Value) {
	if kind := s.Elem.Kind; !v.Null && (kind == Struct || kind == List || kind == Map) {
		w.WriteString("&")
		w.value(s.Elem, v, false)
		return
	}
	w.WriteString("new((" + s.Elem.Name + ")(")
	w.value(s.Elem, v, false)
	w.WriteString("))")
}

func (w *literalWriter) items(s *Shape, v Value) {
	w.WriteString("{")
	for i, item := range v.Items {
		if v.Kind == Map && i%2 == 1 {
			w.WriteString(": ")
		} else if i > 0 {
			w.WriteString(", ")
		}
		w.value(s.item(i), item, s.Kind != Struct)
	}
	w.WriteString("}")
}

func (w *literalWriter) nonFinite(s *Shape, f float64) {
	text := "math.NaN()"
	if !math.IsNaN(f) {
		text = "math.Inf(" + strconv.Itoa(int(math.Copysign(1, f))) + ")"
	}
	if s.Kind == Float && s.Name != "float64" {
		text = s.Name + "(" + text + ")"
	}
	w.WriteString(text)
}
