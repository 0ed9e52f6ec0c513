// Package lang holds every text meant for people in both English and French,
// so that the language is chosen only when the text is shown.
package lang

import (
	"errors"
	"fmt"
	"strings"
)

// A Code names a language. Anything but French reads as English.
type Code string

// The languages that bareme speaks.
const (
	English Code = "en"
	French  Code = "fr"
)

// A Text is one message in both languages. It also serves as an error.
type Text struct {
	En string `json:"en"`
	Fr string `json:"fr"`
}

// T formats a message in both languages, as fmt.Sprintf does. An argument that
// is a Text, or an error that wraps one, appears in the language at hand.
func T(en, fr string, args ...any) Text {
	return Text{En: format(English, en, args), Fr: format(French, fr, args)}
}

func format(code Code, pattern string, args []any) string {
	local := make([]any, len(args))
	for i, arg := range args {
		local[i] = arg
		if err, ok := arg.(error); ok {
			local[i] = Of(err).In(code)
		}
	}
	return fmt.Sprintf(pattern, local...)
}

// Same makes a Text of something that is not translated, such as a name.
func Same(s string) Text { return Text{En: s, Fr: s} }

// Of returns the message of err. The Text that err wraps, if any, is
// translated where it stands in that message.
func Of(err error) Text {
	message := err.Error()
	if text, ok := errors.AsType[Text](err); ok {
		return Text{En: message, Fr: strings.Replace(message, text.En, text.Fr, 1)}
	}
	return Same(message)
}

// In returns the message in one language.
func (t Text) In(code Code) string {
	if code == French {
		return t.Fr
	}
	return t.En
}

// Error returns the message in English.
func (t Text) Error() string { return t.En }
