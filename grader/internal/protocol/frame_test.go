package protocol

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"testing"

	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

func framed(t testing.TB, reply Reply) []byte {
	t.Helper()
	var frame bytes.Buffer
	if err := Write(&frame, reply); err != nil {
		t.Fatal(err)
	}
	return frame.Bytes()
}

func unframed(data []byte) (Reply, error) { return Read[Reply](bufio.NewReader(bytes.NewReader(data))) }

func TestReadRefusesWhatIsNotAFrame(t *testing.T) {
	whole := framed(t, Reply{Outcome: &Outcome{Ending: Returned}})
	for name, data := range map[string][]byte{
		"nothing":   nil,
		"cut short": whole[:len(whole)-1],
		"too long":  binary.BigEndian.AppendUint32(nil, MaxFrame+1),
		"printed":   []byte(`{"Outcome":{"Ending":2}}` + "\n"),
	} {
		if reply, err := unframed(data); err == nil {
			t.Errorf("%s: read as %+v", name, reply)
		}
	}
}

// FuzzReply checks that whatever a worker sends is refused or can be used, and
// then goes through the protocol again unchanged.
func FuzzReply(f *testing.F) {
	integer := &value.Shape{Kind: value.Int, Name: "int", Bits: 64}
	list := &value.Shape{Kind: value.Struct, Name: "Liste", Names: []string{"tete", "queue"}}
	list.Fields = []*value.Shape{integer, {Kind: value.Pointer, Name: "*Liste", Elem: list}}
	pair := value.Value{Kind: value.List, Items: []value.Value{{Kind: value.Int, Int: -1}, {Kind: value.Nil}}}
	for _, reply := range []Reply{
		{Outcome: &Outcome{Ending: Returned, Results: value.Tuple{pair, {Kind: value.String, Text: "\xff"}}, Output: []byte("ici\n")}},
		{Outcome: &Outcome{Ending: Panicked, Panic: "boom", At: Position{"a.go", 3, 1}}},
		{Program: &Program{Entries: []Entry{{Signature: value.Signature{Params: list.Fields, Results: []*value.Shape{list}}}}}},
		{Program: &Program{Entries: []Entry{{Errors: []Diagnostic{{Message: lang.Same("undefined: x")}}}}}},
		{Stdout: Chunk("x")},
		{WantInput: true},
	} {
		f.Add(framed(f, reply)[4:])
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		reply, err := unframed(append(binary.BigEndian.AppendUint32(nil, uint32(len(body))), body...))
		if err != nil {
			return
		}
		if reply.Outcome != nil {
			value.Short(list.Fields, reply.Outcome.Results)
		}
		if reply.Program != nil {
			for _, entry := range reply.Program.Entries {
				if args, err := value.FitAll(entry.Signature.Params, value.Tuple{pair}); err == nil {
					entry.Signature.Call("f", args)
				}
			}
		}
		first := framed(t, reply)
		again, err := unframed(first)
		if err != nil || !bytes.Equal(framed(t, again), first) {
			t.Fatalf("%s comes back as %+v, %v", first[4:], again, err)
		}
	})
}
