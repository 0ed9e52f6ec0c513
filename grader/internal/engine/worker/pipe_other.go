//go:build !linux

package worker

import (
	"io"
	"os"
)

func parentPipes() (io.Reader, io.Writer) { return os.Stdin, os.Stdout }
