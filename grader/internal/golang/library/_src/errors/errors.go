// Package errors makes errors and searches the trees that they form.
package errors

var ErrUnsupported = unsupported()

type errorString struct{ s string }

func New(text string) error          { return &errorString{text} }
func (e *errorString) Error() string { return e.s }

type joinError struct{ errs []error }

func Join(errs ...error) error {
	var kept []error
	for _, err := range errs {
		if err != nil {
			kept = append(kept, err)
		}
	}
	if kept == nil {
		return nil
	}
	return &joinError{kept[:len(kept):len(kept)]}
}

func (e *joinError) Unwrap() []error { return e.errs }

func (e *joinError) Error() string {
	text := e.errs[0].Error()
	for _, err := range e.errs[1:] {
		text += "\n" + err.Error()
	}
	return text
}

func Unwrap(err error) error {
	if err, ok := err.(interface{ Unwrap() error }); ok {
		return err.Unwrap()
	}
	return nil
}

// search reports whether an error of the tree matches, trying them depth first.
func search(err error, match func(error) bool) bool {
	for ; err != nil; err = Unwrap(err) {
		if match(err) {
			return true
		}
		if parent, ok := err.(interface{ Unwrap() []error }); ok {
			for _, child := range parent.Unwrap() {
				if search(child, match) {
					return true
				}
			}
		}
	}
	return false
}

func Is(err, target error) bool {
	if err == nil || target == nil {
		return err == target
	}
	direct := isComparable(target)
	return search(err, func(err error) bool {
		if direct && err == target {
			return true
		}
		custom, ok := err.(interface{ Is(error) bool })
		return ok && custom.Is(target)
	})
}

func As(err error, target any) bool {
	if err == nil {
		return false
	}
	checkTarget(target)
	return search(err, func(err error) bool { return assign(target, err) || customAs(err, target) })
}

func AsType[E error](err error) (E, bool) {
	var found, zero E
	if search(err, func(err error) bool {
		if e, ok := err.(E); ok {
			found = e
			return true
		}
		return customAs(err, &found)
	}) {
		return found, true
	}
	return zero, false
}

func customAs(err error, target any) bool {
	custom, ok := err.(interface{ As(any) bool })
	return ok && custom.As(target)
}

func unsupported() error
func isComparable(err error) bool
func checkTarget(target any)
func assign(target any, err error) bool
