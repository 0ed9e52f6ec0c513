package harness

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// maxPanicText bounds the text of a panic that is reported.
const maxPanicText = 4096

// An output is one of the case's streams. It ends a case that floods it, unless nobody compares it.
type output struct{ kept *[]byte }

func (o output) Write(p []byte) (int, error) {
	current.mu.Lock()
	room := protocol.MaxOutput - len(current.stdout) - len(current.stderr)
	*o.kept = append(*o.kept, p[:min(len(p), room)]...)
	current.mu.Unlock()
	if len(p) > room && !current.DropOutput {
		End(protocol.Outcome{Ending: protocol.TooMuchOutput})
	}
	return len(p), nil
}

// Print stands for the built-in print.
func Print(operands ...any) { printAll(operands, "", "") }

// Println stands for the built-in println.
func Println(operands ...any) { printAll(operands, " ", "\n") }

func printAll(operands []any, between, after string) {
	texts := make([]string, len(operands))
	for i, operand := range operands {
		texts[i], _ = plain(reflect.ValueOf(operand))
	}
	fmt.Fprint(output{&current.stderr}, strings.Join(texts, between), after)
}

// plain writes a value without calling its methods, as the runtime does. What is
// not basic comes out as an address, which is always the same.
func plain(v reflect.Value) (text string, basic bool) {
	switch {
	case v.Kind() == reflect.String:
		return v.String(), true
	case v.Kind() == reflect.Bool:
		return fmt.Sprint(v.Bool()), true
	case v.CanInt():
		return fmt.Sprint(v.Int()), true
	case v.CanUint():
		return fmt.Sprint(v.Uint()), true
	case v.Kind() == reflect.Float32:
		return fmt.Sprint(float32(v.Float())), true
	case v.CanFloat():
		return fmt.Sprint(v.Float()), true
	case v.CanComplex():
		return fmt.Sprint(v.Complex()), true
	case v.Kind() == reflect.Slice:
		return fmt.Sprintf("[%d/%d]0x…", v.Len(), v.Cap()), false
	default:
		return "0x…", false
	}
}

// panicText returns what Go prints after "panic: ".
func panicText(thrown any) string {
	v := reflect.ValueOf(thrown)
	text, basic := plain(v)
	switch thrown.(type) {
	case error, fmt.Stringer:
		text = fmt.Sprint(thrown) // fmt survives a method that panics
	default:
		switch {
		case !basic:
			text = fmt.Sprintf("(%T) 0x…", thrown)
		case v.Type().PkgPath() == "":
		case v.Kind() == reflect.String:
			text = fmt.Sprintf(`%T("%s")`, thrown, text)
		default:
			text = fmt.Sprintf("%T(%s)", thrown, text)
		}
	}
	return text[:min(len(text), maxPanicText)]
}
