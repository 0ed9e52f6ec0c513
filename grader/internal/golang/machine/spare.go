package machine

// Go does not say what capacity a slice has after a conversion from a string, or after
// an append. The compiler gives a short one a buffer on the stack where it can, so
// []rune("abc")[:6] panics or not according to what the function does next.

import (
	"go/token"
	"reflect"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// The compiler's buffers hold this many elements for a conversion, and bytes for an append.
const (
	conversionBuffer = 32
	appendBuffer     = 32
)

// SpareCapacity names what is declined.
func SpareCapacity() lang.Text {
	return lang.T("a use of a slice's spare capacity, which depends on the compiler",
		"un usage de la capacité en réserve d'une slice, qui dépend du compilateur")
}

// A conversion notes whether a case has turned a string into bytes, and into runes.
type conversions struct{ bytes, runes bool }

func (c *conversions) to(elem *Type) *bool {
	if elem.Kind == reflect.Uint8 {
		return &c.bytes
	}
	return &c.runes
}

// declineIfSpare is called before a slice expression panics because it needs more capacity.
// It ends the case if the compiler might have given that much. A slice does not say where it
// comes from, so any may come from a conversion that the student's code has made.
func (m *Machine) declineIfSpare(elem *Type, needed int, appended bool, at token.Pos) {
	converted := (elem.Kind == reflect.Uint8 || elem.Kind == reflect.Int32) && *m.converted.to(elem)
	if converted && needed <= conversionBuffer || appended && needed <= appendBuffer/max(elem.Size(), 1) {
		m.endAt(protocol.Declined, at, SpareCapacity())
	}
}
