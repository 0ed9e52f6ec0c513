package format

import (
	"fmt"
	"strconv"
	"strings"
)

const allFlags = " +-#0"

// Directive is the flags, width and precision of a verb. The library's package
// fmt has a type with the same layout.
type Directive struct {
	Width, Precision       int
	HasWidth, HasPrecision bool
	Flags                  string // among allFlags
}

func (d Directive) has(flag rune) bool { return strings.ContainsRune(d.Flags, flag) }

func (d Directive) without(flag string) Directive {
	d.Flags = strings.ReplaceAll(d.Flags, flag, "")
	return d
}

// format has the real fmt format a value of the host's.
func (d Directive) format(verb rune, v any) string {
	if d == (Directive{}) { // the commonest, which need no fmt
		if n, ok := v.(int); ok && (verb == 'v' || verb == 'd') {
			return strconv.Itoa(n)
		}
		if s, ok := v.(string); ok && (verb == 'v' || verb == 's') {
			return s
		}
	}
	spec := "%" + d.Flags
	if d.Width > 0 {
		spec += strconv.Itoa(d.Width)
	}
	if d.HasPrecision {
		spec += "." + strconv.Itoa(d.Precision)
	}
	return fmt.Sprintf(spec+string(verb), v)
}

// A style is a directive, and whether its verb gives + and # a special meaning.
type style struct {
	Directive
	general bool // the verb is v or w, for which + and # have meanings of their own
}

func (s style) goSyntax() bool   { return s.general && s.has('#') }
func (s style) fieldNames() bool { return s.general && (s.has('+') || s.has('#')) }

// ordinary returns the directive without the flags that only v and w understand.
func (s style) ordinary() Directive {
	if s.general {
		return s.without("+").without("#")
	}
	return s.Directive
}
