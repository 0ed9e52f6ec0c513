package world

// This file reads the seeds that go test -fuzz leaves under testdata/fuzz. After its
// first line, a file has one value a line, written as a conversion: int8(-3), []byte("a").

import (
	"math"
	"reflect"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

const corpusHeader = "go test fuzz v1"

// corpus returns the folder of the test's seeds, which is empty if there is none.
func (t *Test) corpus() *node {
	if at, errno := t.w.find("testdata/fuzz/" + t.Name()); errno == 0 {
		return at.node
	}
	return new(node)
}

// Corpus lists the files that hold seeds for a fuzz test, in order.
func (t *Test) Corpus() (names []string) {
	t.locked(func() {
		folder := t.corpus()
		for _, name := range folder.names() {
			if folder.children[name].mode.IsRegular() {
				names = append(names, name)
			}
		}
	})
	return names
}

// Seed returns the values in one of those files. The case is declined if it cannot be read.
func (t *Test) Seed(name string) []any {
	var text string
	t.locked(func() {
		if file := t.corpus().children[name]; file != nil {
			text = string(file.data)
		}
	})
	t.w.host.Charge(len(text))
	values, ok := parseSeed(text)
	if !ok {
		t.w.end(protocol.Outcome{Ending: protocol.Declined, Reason: lang.T("the seed %q of %s", "la graine %q de %s", name, t.Name())})
	}
	return values
}

func parseSeed(text string) (values []any, ok bool) {
	text, ok = strings.CutPrefix(text, corpusHeader)
	for line := range strings.Lines(text) {
		if line = strings.TrimSpace(line); line != "" {
			conversion, operand, _ := strings.Cut(line, "(")
			value, err := convert(conversion, strings.TrimSuffix(operand, ")"))
			values, ok = append(values, value), ok && err == nil
		}
	}
	return values, ok
}

// numberTypes holds a zero of each type of number, by its name in a seed.
var numberTypes = map[string]any{
	"int": 0, "int8": int8(0), "int16": int16(0), "int32": int32(0), "int64": int64(0), "rune": rune(0),
	"uint": uint(0), "uint8": uint8(0), "uint16": uint16(0), "uint32": uint32(0), "uint64": uint64(0), "byte": byte(0),
	"float32": float32(0), "float64": 0.0,
}

func convert(conversion, operand string) (any, error) {
	switch conversion {
	case "string":
		return strconv.Unquote(operand)
	case "[]byte":
		text, err := strconv.Unquote(operand)
		return []byte(text), err
	case "bool":
		return strconv.ParseBool(operand)
	case "math.Float32frombits":
		bits, err := strconv.ParseUint(operand, 0, 32)
		return math.Float32frombits(uint32(bits)), err
	case "math.Float64frombits":
		bits, err := strconv.ParseUint(operand, 0, 64)
		return math.Float64frombits(bits), err
	}
	if numberTypes[conversion] == nil {
		return nil, strconv.ErrSyntax
	}
	return parseNumber(reflect.TypeOf(numberTypes[conversion]), operand)
}

func parseNumber(t reflect.Type, text string) (number any, err error) {
	switch character, quoted := strings.CutPrefix(text, "'"); {
	case quoted:
		number, _, _, err = strconv.UnquoteChar(character, '\'')
	case reflect.Zero(t).CanInt():
		number, err = strconv.ParseInt(text, 0, t.Bits())
	case reflect.Zero(t).CanUint():
		number, err = strconv.ParseUint(text, 0, t.Bits())
	default:
		number, err = strconv.ParseFloat(text, t.Bits())
	}
	return reflect.ValueOf(number).Convert(t).Interface(), err
}
