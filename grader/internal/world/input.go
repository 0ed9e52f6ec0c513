package world

import (
	"io"
	"slices"
	"strings"
	"sync"
)

// An Input is a standard input that notes how much had been printed each time that it
// was read. Like a file, it cannot step back, so fmt.Scan uses up the blank that ends a value.
type Input struct {
	from    io.Reader
	printed func() int

	mu    sync.Mutex
	reads []int
}

// NewInput returns an Input over a stream. printed gives the length of the standard output so far.
func NewInput(from io.Reader, printed func() int) *Input { return &Input{from: from, printed: printed} }

func (in *Input) Read(p []byte) (int, error) {
	in.mu.Lock()
	defer in.mu.Unlock()
	if printed := in.printed(); len(in.reads) == 0 || in.reads[len(in.reads)-1] != printed {
		in.reads = append(in.reads, printed)
	}
	return in.from.Read(p)
}

// Reads returns what protocol.Outcome holds under that name.
func (in *Input) Reads() []int {
	in.mu.Lock()
	defer in.mu.Unlock()
	return slices.Clone(in.reads)
}

// Typed returns a stream that gives a text as a terminal would, at most one line for each
// read. A program that makes a new bufio.Reader for each line then loses none of them.
func Typed(text string) io.Reader { return &typed{text} }

type typed struct{ rest string }

func (t *typed) Read(p []byte) (int, error) {
	if t.rest == "" {
		return 0, io.EOF
	}
	line := t.rest[:min(len(p), len(t.rest))]
	if end := strings.IndexByte(line, '\n'); end >= 0 {
		line = line[:end+1]
	}
	t.rest = t.rest[len(line):]
	return copy(p, line), nil
}
