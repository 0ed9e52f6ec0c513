package symbols

import (
	"errors"
	"strconv"
)

// errorText is the form in which a native returns an error: "" for nil. Of a
// NumError it gives only the cause, since the caller knows the rest.
func errorText(err error) string {
	if err == nil {
		return ""
	}
	if number, ok := errors.AsType[*strconv.NumError](err); ok {
		err = number.Err
	}
	return err.Error()
}
