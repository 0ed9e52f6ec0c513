package fmt

import (
	"internal/strconv"
	"io"
)

type Scanner interface {
	Scan(state ScanState, verb rune) error
}

type ScanState interface {
	ReadRune() (r rune, size int, err error)
	UnreadRune() error
	SkipSpace()
	Token(skipSpace bool, f func(rune) bool) (token []byte, err error)
	Width() (wid int, ok bool)
	Read(buf []byte) (n int, err error)
}

// How the input is divided: these are the values of the host's Layout.
const (
	bySpaces = iota
	byLine
	byFormat
)

func Scan(a ...any) (n int, err error)   { return new(scanning).run(stdin(), bySpaces, "", a) }
func Scanln(a ...any) (n int, err error) { return new(scanning).run(stdin(), byLine, "", a) }
func Scanf(format string, a ...any) (n int, err error) {
	return new(scanning).run(stdin(), byFormat, format, a)
}

func Sscan(str string, a ...any) (n int, err error) {
	return new(scanning).run(fromString(str), bySpaces, "", a)
}
func Sscanln(str string, a ...any) (n int, err error) {
	return new(scanning).run(fromString(str), byLine, "", a)
}
func Sscanf(str, format string, a ...any) (n int, err error) {
	return new(scanning).run(fromString(str), byFormat, format, a)
}

func Fscan(r io.Reader, a ...any) (n int, err error)   { return fscan(r, bySpaces, "", a) }
func Fscanln(r io.Reader, a ...any) (n int, err error) { return fscan(r, byLine, "", a) }
func Fscanf(r io.Reader, format string, a ...any) (n int, err error) {
	return fscan(r, byFormat, format, a)
}

// scanning keeps an error that the program's reader returned. The host cannot carry
// such an error, so it is given mark in its place.
type scanning struct{ kept error }

const mark = "\x00"

func (s *scanning) send(err error) string {
	switch err {
	case nil:
		return ""
	case io.EOF:
		return "EOF"
	}
	s.kept = err
	return mark
}

// failure is an error of the host's. Only a NumError has a name.
type failure struct{ text, name, num string }

func (s *scanning) receive(f failure) error {
	switch {
	case f.name != "":
		return &strconv.NumError{f.name, f.num, strconv.Fail(f.text)}
	case f.text == mark:
		return s.kept
	}
	return io.Fail(f.text)
}

func fscan(r io.Reader, layout int, format string, a []any) (int, error) {
	s := new(scanning)
	if r, ok := r.(interface {
		ReadRune() (rune, int, error)
		UnreadRune() error
	}); ok {
		read := func() (rune, int, string) { c, size, err := r.ReadRune(); return c, size, s.send(err) }
		return s.run(fromRunes(read, func() string { return s.send(r.UnreadRune()) }), layout, format, a)
	}
	return s.run(fromBytes(func(p []byte) (int, string) { n, err := r.Read(p); return n, s.send(err) }), layout, format, a)
}

func (s *scanning) run(in *opaque, layout int, format string, a []any) (int, error) {
	custom := make([]bool, len(a))
	for i := range a {
		_, custom[i] = a[i].(Scanner)
	}
	n, f := scan(in, layout, format, a, custom, func(i int, state *opaque, verb rune) string {
		return s.send(a[i].(Scanner).Scan(&ss{s, state}, verb))
	})
	return n, s.receive(f)
}

type ss struct {
	*scanning
	state *opaque
}

func (s *ss) ReadRune() (rune, int, error) {
	r, size, f := scanRune(s.state)
	return r, size, s.receive(f)
}
func (s *ss) UnreadRune() error  { return s.receive(scanUnread(s.state)) }
func (s *ss) SkipSpace()         { scanSkip(s.state) }
func (s *ss) Width() (int, bool) { return scanWidth(s.state) }
func (s *ss) Read([]byte) (int, error) {
	return 0, io.Fail("ScanState's Read should not be called. Use ReadRune")
}

func (s *ss) Token(skipSpace bool, accept func(rune) bool) ([]byte, error) {
	token, f := scanToken(s.state, skipSpace, accept != nil, func(r rune) bool { return accept(r) })
	return token, s.receive(f)
}

type opaque struct{}

func stdin() *opaque
func fromString(s string) *opaque
func fromBytes(read func([]byte) (int, string)) *opaque
func fromRunes(read func() (rune, int, string), unread func() string) *opaque
func scan(in *opaque, layout int, format string, a []any, custom []bool, scanCustom func(int, *opaque, rune) string) (int, failure)
func scanRune(state *opaque) (rune, int, failure)
func scanUnread(state *opaque) failure
func scanSkip(state *opaque)
func scanWidth(state *opaque) (int, bool)
func scanToken(state *opaque, skipSpace, filtered bool, accept func(rune) bool) ([]byte, failure)
