package value

import (
	"math"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"
)

// The bytes after which a printed value is cut short.
const (
	briefWidth = 80  // inside a sentence
	shortWidth = 600 // on a line of its own
)

// Format prints a whole value for people, without its types: [(0, 1), (2, 1)].
func (s *Shape) Format(v Value) string { return s.print(v, math.MaxInt) }

// Format prints all of a call's results. They need not fit the shapes.
func Format(shapes []*Shape, t Tuple) string { return printAll(shapes, t, math.MaxInt) }

// Short is Format with "…" for the end of a long result.
func Short(shapes []*Shape, t Tuple) string { return printAll(shapes, t, shortWidth) }

func printAll(shapes []*Shape, t Tuple, width int) string {
	parts := make([]string, len(t))
	for i, v := range t {
		s := anything
		if len(shapes) == len(t) {
			s = shapes[i]
		}
		parts[i] = s.print(v, width)
	}
	return strings.Join(parts, ", ")
}

func (s *Shape) brief(v Value) string { return s.print(v, briefWidth) }

func (s *Shape) print(v Value, width int) string {
	p := printer{width: width}
	p.value(s, v)
	return p.String()
}

// pair reports whether s is an array that reads best as coordinates.
func (s *Shape) pair() bool {
	return s.Kind == List && (s.Len == 2 || s.Len == 3) && s.Elem.Kind >= Int && s.Elem.Kind <= Float
}

type printer struct {
	strings.Builder
	width int
}

func (p *printer) value(s *Shape, v Value) {
	switch {
	case v.Kind == List && s.Pointee().pair():
		p.items(s, v, "(", ")")
	case v.Kind == List:
		p.items(s, v, "[", "]")
	case v.Kind == Struct:
		p.items(s, v, "{", "}")
	case v.Kind == Map:
		v.Items = sortedEntries(v.Items)
		p.items(s, v, "{", "}")
	case v.Kind == String:
		p.quote(v.Text)
	case v.Kind == Error:
		p.WriteString("error(")
		p.quote(v.Text)
		p.WriteString(")")
	case v.Kind == Opaque:
		p.WriteString("<" + Clip(v.Text, briefWidth) + ">")
	case v.Kind == BigInt || v.Kind == BigRat:
		p.WriteString(Clip(v.Text, max(p.width-p.Len(), briefWidth/4)))
	default:
		p.WriteString(scalar(v))
	}
}

func (p *printer) items(s *Shape, v Value, opening, closing string) {
	p.WriteString(opening)
	for i, item := range v.Items {
		if v.Kind == Map && i%2 == 1 {
			p.WriteString(": ")
		} else if i > 0 {
			p.WriteString(", ")
		}
		if p.Len() >= p.width {
			p.WriteString("…")
			break
		}
		if i < len(v.Names) {
			p.WriteString(Clip(v.Names[i], briefWidth) + ": ")
		}
		p.value(s.item(i), item)
	}
	p.WriteString(closing)
}

func (p *printer) quote(text string) {
	p.WriteString(strconv.Quote(Clip(text, max(p.width-p.Len(), briefWidth/4))))
}

// Clip cuts text to at most width bytes, between characters, and marks the cut with "…".
func Clip(text string, width int) string {
	if len(text) <= width {
		return text
	}
	end := width
	for end > 0 && end > width-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}

// scalar prints nil, a bool, a number or a time. A float never looks like an int.
func scalar(v Value) string {
	switch v.Kind {
	case Bool:
		return strconv.FormatBool(v.Int != 0)
	case Int:
		return strconv.FormatInt(v.Int, 10)
	case Uint:
		return strconv.FormatUint(uint64(v.Int), 10)
	case BigInt, BigRat:
		return v.Text
	case Time:
		return v.time().Format(time.RFC3339Nano)
	case Float:
		format := byte('g')
		if size := math.Abs(v.Float); size >= 1 && size < 1e15 {
			format = 'f'
		}
		text := strconv.FormatFloat(v.Float, format, -1, 64)
		if !strings.ContainsAny(text, ".eIN") {
			text += ".0"
		}
		return text
	default:
		return "nil"
	}
}
