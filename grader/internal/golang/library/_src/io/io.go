// Package io holds what the signatures of the other packages need. Students
// may not import it.
package io

import "errors"

type Reader interface {
	Read(p []byte) (n int, err error)
}

type Writer interface {
	Write(p []byte) (n int, err error)
}

var (
	EOF              = errors.New("EOF")
	ErrShortWrite    = errors.New("short write")
	ErrUnexpectedEOF = errors.New("unexpected EOF")
)

// Fail turns the text that a native returns back into an error.
func Fail(text string) error {
	switch text {
	case "":
		return nil
	case "EOF":
		return EOF
	case "unexpected EOF":
		return ErrUnexpectedEOF
	}
	return errors.New(text)
}

// WriteString prefers the writer's own WriteString.
func WriteString(w Writer, s string) (int, error) {
	if w, ok := w.(interface{ WriteString(string) (int, error) }); ok {
		return w.WriteString(s)
	}
	return w.Write([]byte(s))
}

// Written checks what a writer answered when it was given size bytes.
func Written(caller string, size, n int, err error) (int64, error) {
	if n > size {
		panic(caller + " count")
	}
	if n < size && err == nil {
		err = ErrShortWrite
	}
	return int64(n), err
}
