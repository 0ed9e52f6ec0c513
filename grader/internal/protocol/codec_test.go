package protocol

import (
	"reflect"
	"testing"

	"github.com/bareme/bareme/grader/internal/value"
)

// fill gives every field a value of its own, down to some depth. It panics on a kind that the codec lacks.
func fill(v reflect.Value, depth int, count *int) {
	*count++
	switch kind := v.Kind(); {
	case v.Type() == reflect.TypeFor[value.Tuple]():
		v.Set(reflect.ValueOf(value.Tuple{{Kind: value.Int, Int: int64(*count)}}))
	case v.Type() == reflect.TypeFor[value.Signature]():
		v.Set(reflect.ValueOf(value.Signature{Params: []*value.Shape{{Kind: value.List, Len: -1, Elem: &value.Shape{Kind: value.Bool}}}}))
	case kind == reflect.Bool:
		v.SetBool(true)
	case kind == reflect.String:
		v.SetString(string(rune('é' + *count%1000)))
	case kind == reflect.Struct:
		for _, field := range v.Fields() {
			fill(field, depth, count)
		}
	case (kind == reflect.Pointer || kind == reflect.Slice) && depth == 0:
	case kind == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		fill(v.Elem(), depth-1, count)
	case kind == reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), 2, 2))
		fill(v.Index(0), depth-1, count)
		fill(v.Index(1), depth-1, count)
	case v.CanInt():
		v.SetInt(int64(-*count))
	default:
		v.SetUint(uint64(*count))
	}
}

func comesBack[M Message](t *testing.T) {
	t.Helper()
	var sent M
	fill(reflect.ValueOf(&sent).Elem(), 5, new(int))
	if got, err := Decode[M](Encode(nil, &sent)); err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("a %T does not come back as it was: %v", sent, err)
	}
}

func TestEveryFieldComesBack(t *testing.T) {
	comesBack[Request](t)
	comesBack[Reply](t)
}

func TestTextIsCleanedAndBytesAreNot(t *testing.T) {
	got, err := Decode[Outcome](Encode(nil, &Outcome{Panic: "a\xff\xfeb", Output: []byte("\xff")}))
	if err != nil || got.Panic != "a\ufffd\ufffdb" || string(got.Output) != "\xff" {
		t.Errorf("got %q and %q, %v", got.Panic, got.Output, err)
	}
}

func TestDeepNestingIsRefused(t *testing.T) {
	var deep Outcome
	for range maxNesting {
		deep = Outcome{Next: []Outcome{deep}}
	}
	if _, err := Decode[Outcome](Encode(nil, &deep)); err == nil {
		t.Error("it was read")
	}
}
