package library_test

import (
	"testing"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// One worker runs them all, so each must also leave it fit for the next.
func TestCallsEndWithinTheBudgetsOrAreDeclined(t *testing.T) {
	const long = `s := strings.Repeat("a", 1<<20); `
	w := newWorker(t)
	for want, bodies := range map[protocol.Ending][]string{
		protocol.OutOfSteps: {
			`new(big.Int).Exp(big.NewInt(3), big.NewInt(50_000_000), nil)`,
			`n := new(big.Int).Lsh(big.NewInt(1), 1<<16); n.Exp(big.NewInt(3), n, new(big.Int).Not(n))`,
			`for n := big.NewInt(3); ; { n.Mul(n, n) }`,
			`_ = new(big.Int).Lsh(big.NewInt(1), 1<<27).String()`,
			`new(big.Float).SetPrec(1 << 28).Sqrt(big.NewFloat(2))`,
			long + `regexp.MustCompile("(a?){1000}b").MatchString(s)`,
			`for { regexp.MustCompile("a{1000}") }`,
			long + `for b := []byte(s); ; { sha256.Sum256(b) }`,
			long + `for h, b := sha256.New(), []byte(s); ; { h.Write(b) }`,
			long + `for { _ = strings.ToUpper(s) }`,
			`v := []any{}; for range 60 { v = []any{v, v} }; json.Marshal(v)`,
			`json.Marshal([]stuck{{}})`,
			`bufio.NewScanner(stuck{}).Scan()`,
		},
		protocol.OutOfMemory: {
			`new(big.Int).Exp(big.NewInt(3), big.NewInt(1<<60), nil)`,
			`new(big.Int).Lsh(big.NewInt(1), 1<<40)`,
			`new(big.Int).MulRange(1, 1<<40)`,
			long + `regexp.MustCompile("a").ReplaceAllString(s, s)`,
			long + `json.MarshalIndent(make([]int, 1000), "", s)`,
			`bufio.NewReaderSize(nil, 1<<40)`,
			`io.ReadAll(endless{})`,
			`io.Copy(io.Discard, endless{})`,
			`b := bytes.NewBuffer(make([]byte, 1<<16)); io.Copy(io.Discard, io.TeeReader(b, b))`,
		},
		protocol.Declined: {
			`v := []any{nil}; v[0] = v; json.Marshal(v)`,
			`binary.Write(io.Discard, binary.BigEndian, 1)`,
			`reflect.TypeOf(1).Elem()`,
		},
		protocol.Returned: {
			`n := big.NewInt(1); for i := range int64(5000) { n.Mul(n, big.NewInt(i+1)) }; _ = n.String()`,
			`s := bufio.NewScanner(strings.NewReader(strings.Repeat("ab ", 50_000))); s.Buffer(make([]byte, 1<<20), 0); s.Split(bufio.ScanWords); for s.Scan() {}`,
		},
	} {
		for _, body := range bodies {
			build(t, w, mainWith(body))
			if got, err := w.Run(t.Context(), protocol.Case{Steps: protocol.DefaultSteps}); err != nil || got.Ending != want {
				t.Errorf("%s: ending %d, want %d (reason: %v, error: %v)", body, got.Ending, want, got.Reason, err)
			}
		}
	}
}

func TestEachCaseHasTheRealPackagesAfresh(t *testing.T) {
	w := newWorker(t)
	build(t, w, mainWith(`fmt.Print(base64.StdEncoding.EncodeToString([]byte{255}), io.EOF)
		*base64.StdEncoding, io.EOF = *base64.RawURLEncoding, nil`))
	for range 2 {
		compareLines(t, output(t, w, protocol.Case{}), "/w==EOF")
	}
}
