package store

import (
	"errors"
	"io/fs"
	"os"
	"syscall"

	"github.com/bareme/bareme/grader/lang"
)

// cause drops the operation and the path from an error of the system, and adds the advice that fits it.
func cause(err error) error {
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		err = e.Err
	} else if e, ok := errors.AsType[*os.LinkError](err); ok {
		err = e.Err
	}
	number, _ := errors.AsType[syscall.Errno](err)
	switch {
	case mayBeOpenElsewhere(number):
		return lang.T("%v; if it is open in another program, close it and grade again",
			"%v ; s'il est ouvert dans un autre programme, fermez-le et relancez la correction", err)
	case isFull(number):
		return lang.T("%v; free some room on the disk and grade again", "%v ; libérez de la place sur le disque et relancez la correction", err)
	}
	return err
}
