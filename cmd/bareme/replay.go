package main

import (
	"fmt"
	"go/scanner"
	"go/token"
	"iter"
	"runtime"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/bareme/bareme/grader"
)

// replay returns what writes, for a failing case of the work at path, the command that runs it again.
// The folders are those of the exercises that are not built in, by name.
func replay(path string, folders map[string]string) func(string, grader.Failure) string {
	windows := runtime.GOOS == "windows"
	if strings.HasPrefix(path, "-") {
		path = "./" + path
	}
	return func(exercise string, failure grader.Failure) string {
		command := "bareme run " + quotePath(path, windows)
		if failure.Launch != nil && failure.Launch.Test {
			command += " " + quoteArgument(failure.Call, windows)
		} else if failure.Launch == nil || !failure.Launch.Main {
			command += " " + quoteCall(failure.Call, windows)
		}
		if folder, ok := folders[exercise]; ok {
			command += " -e " + quotePath(folder, windows)
		}
		if failure.Seed != 0 && failure.Seed != defaultSeed {
			command += " --seed " + strconv.FormatUint(failure.Seed, 10)
		}
		if failure.Schedule != 0 {
			command += " --schedule " + strconv.Itoa(failure.Schedule)
		}
		if failure.Launch != nil && len(failure.Launch.Argv) > 0 {
			command += " --args"
			for _, arg := range failure.Launch.Argv {
				command += " " + quoteArgument(arg, windows)
			}
		}
		return command
	}
}

func quotePath(path string, windows bool) string {
	if windows {
		path = strings.ReplaceAll(path, `\`, "/") // a last backslash would escape the quote
	}
	special := func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune("./_-:", r)
	}
	switch {
	case !strings.ContainsFunc(path, special):
		return path
	case windows:
		return `"` + path + `"`
	}
	return quoteCall(path, false)
}

func quoteArgument(arg string, windows bool) string {
	if arg == "" || windows && strings.ContainsAny(arg, `"\`) {
		return `"` + strings.ReplaceAll(arg, `"`, `\"`) + `"`
	}
	return quotePath(arg, windows)
}

// expanded are the characters on which some shell acts between double quotes.
const expanded = "\"\\$`!%“”„"

// quoteCall makes one word of a call. No way of quoting a double quote works in both
// cmd and PowerShell, so on Windows a string goes between guillemets, which run reads.
func quoteCall(call string, windows bool) string {
	switch {
	case !strings.ContainsAny(call, expanded):
		return `"` + call + `"`
	case !windows:
		return "'" + strings.ReplaceAll(call, "'", `'\''`) + "'"
	}
	var out strings.Builder
	done := 0
	for start, literal := range literals(call) {
		text, _ := strconv.Unquote(literal) // the scanner has passed it
		if text = escape(text); literal[0] == '\'' {
			text = "'" + text + "'"
		} else {
			text = "«" + text + "»"
		}
		out.WriteString(call[done:start] + text)
		done = start + len(literal)
	}
	return `"` + out.String() + call[done:] + `"`
}

// literals yields the strings and the runes of an expression, with their offsets.
func literals(expr string) iter.Seq2[int, string] {
	return func(yield func(int, string) bool) {
		file := token.NewFileSet().AddFile("", -1, len(expr))
		var tokens scanner.Scanner
		tokens.Init(file, []byte(expr), nil, 0)
		for pos, kind, text := tokens.Scan(); kind != token.EOF; pos, kind, text = tokens.Scan() {
			if (kind == token.STRING || kind == token.CHAR) && !yield(file.Offset(pos), text) {
				return
			}
		}
	}
}

// escape writes the inside of a Go literal with no character on which a shell acts, but harmless backslashes.
func escape(text string) string {
	var out strings.Builder
	for rest := text; rest != ""; {
		r, size := utf8.DecodeRuneInString(rest)
		if strings.ContainsRune(expanded+"'«»", r) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteString(strings.Trim(strconv.Quote(rest[:size]), `"`))
		}
		rest = rest[size:]
	}
	return out.String()
}

// fromGuillemets undoes quoteCall. An expression with strings of Go's own is left as it is.
func fromGuillemets(expr string) string {
	if strings.ContainsAny(expr, "\"`") {
		return expr
	}
	return strings.NewReplacer("'«'", "'«'", "'»'", "'»'", "«", `"`, "»", `"`).Replace(expr)
}
