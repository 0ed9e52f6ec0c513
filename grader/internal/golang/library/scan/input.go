package scan

import (
	"errors"
	"io"
	"strconv"
	"strings"
)

// Input is what a scan reads from.
type Input struct{ io.Reader }

// FromString returns an Input that reads s.
func FromString(s string) *Input { return &Input{strings.NewReader(s)} }

// FromBytes returns an Input over the Read method of a program's reader.
func FromBytes(read func([]byte) (int, string)) *Input { return &Input{byteReader(read)} }

// FromRunes returns an Input over a program's reader that can step back.
func FromRunes(read func() (rune, int, string), unread func() string) *Input {
	return &Input{runeReader{read, unread}}
}

type byteReader func([]byte) (int, string)

func (read byteReader) Read(p []byte) (int, error) {
	n, text := read(p)
	return n, fromText(text)
}

type runeReader struct {
	read   func() (rune, int, string)
	unread func() string
}

// Read is never called: fmt prefers ReadRune.
func (runeReader) Read([]byte) (int, error) { return 0, errors.ErrUnsupported }

func (r runeReader) ReadRune() (rune, int, error) {
	c, size, text := r.read()
	return c, size, fromText(text)
}

func (r runeReader) UnreadRune() error { return fromText(r.unread()) }

func fromText(text string) error {
	switch text {
	case "":
		return nil
	case io.EOF.Error():
		return io.EOF
	}
	return errors.New(text)
}

// Failure is an error on its way to the program. The zero Failure is nil.
type Failure struct {
	Text      string
	Func, Num string // set for a *strconv.NumError, whose cause is then Text
}

func failure(err error) Failure {
	if err == nil {
		return Failure{}
	}
	if number, ok := errors.AsType[*strconv.NumError](err); ok {
		return Failure{number.Err.Error(), number.Func, number.Num}
	}
	return Failure{Text: err.Error()}
}
