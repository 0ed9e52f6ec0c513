package main

import (
	"cmp"
	"io"
	"os"
	"strings"

	"github.com/spf13/pflag"

	"github.com/bareme/bareme/grader/lang"
)

// chooseLanguage looks for --lang ahead of the real parsing, since the help and
// the parser's own errors depend on it.
func chooseLanguage(args []string) lang.Code {
	code := lang.English
	locale := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), interfaceLanguage())
	if strings.HasPrefix(strings.ToLower(locale), "fr") {
		code = lang.French
	}
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	flags.BoolP("help", "h", false, "")
	flags.Var(languageFlag{&code}, "lang", "")
	_ = flags.Parse(args) // the real parsing reports any error
	return code
}

// A languageFlag is the value of --lang.
type languageFlag struct{ code *lang.Code }

func (f languageFlag) String() string { return string(*f.code) }
func (f languageFlag) Type() string   { return "language" }

func (f languageFlag) Set(value string) error {
	code := lang.Code(strings.ToLower(value))
	if code != lang.French && code != lang.English {
		return badValue("lang", value)
	}
	*f.code = code
	return nil
}
