package json

import (
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// A mirror is a struct type of the host's, in which the real package finds the same
// names as in one of the program's.
type mirror struct {
	host    reflect.Type
	members []member
}

// A member is a field that may have a name in the text.
type member struct {
	path, hostPath []int    // through the embedded structs
	names          []string // those of the embedded structs, then its own in the text
	options        []string
}

func (f member) has(option string) bool { return slices.Contains(f.options, option) }

// isQuoted reports whether the member, of type t, is written inside a string.
func (f member) isQuoted(t *machine.Type) bool {
	if t.Kind == reflect.Pointer && t.Path == "" {
		t = t.Elem
	}
	return f.has("string") && isLeaf(t)
}

// mirrors holds a case's mirrors whose members have the type T.
type mirrors[T any] map[*machine.Type]*mirror

func mirrorOf[T any](m *machine.Machine, t *machine.Type) *mirror {
	known := machine.State[mirrors[T]](m)
	if *known == nil {
		*known = mirrors[T]{}
	}
	if (*known)[t] == nil {
		made := new(mirror)
		made.host = made.add(reflect.TypeFor[T](), []*machine.Type{t}, member{})
		(*known)[t] = made
	}
	return (*known)[t]
}

// add returns the mirror of the last of the structs, which is embedded in the others at outer.
func (s *mirror) add(slot reflect.Type, structs []*machine.Type, outer member) reflect.Type {
	var fields []reflect.StructField
	for i, f := range structs[len(structs)-1].Fields {
		tag, target := f.Tag.Get("json"), f.Type
		if target.Kind == reflect.Pointer {
			target = target.Elem
		}
		name, options, _ := strings.Cut(tag, ",")
		inline := f.Embedded && target.Kind == reflect.Struct
		if tag == "-" || !f.Exported && !inline || inline && name == "" && slices.Contains(structs, target) {
			continue
		}
		at := member{
			path: append(slices.Clip(outer.path), i), hostPath: append(slices.Clip(outer.hostPath), len(fields)),
			names: append(slices.Clip(outer.names), f.Name), options: strings.Split(options, ","),
		}
		field := reflect.StructField{Name: f.Name, Type: slot, Tag: reflect.StructTag("json:" + strconv.Quote(name+",omitempty"))}
		if !f.Exported {
			field.Name = "Embedded_" + f.Name
		}
		if inline && name == "" {
			field.Anonymous, field.Type = true, s.add(slot, append(slices.Clip(structs), target), at)
		} else {
			if name != "" {
				at.names[len(at.names)-1] = name
			}
			s.members = append(s.members, at)
		}
		fields = append(fields, field)
	}
	return reflect.StructOf(fields)
}
