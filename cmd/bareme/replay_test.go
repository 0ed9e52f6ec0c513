package main

import (
	"cmp"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/bareme/bareme/grader"
)

// paste runs a command line as a student would, in the system's shell.
func paste(t *testing.T, command string) (stdout, stderr string) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("needs sh")
	}
	var out, errs strings.Builder
	cmd := exec.CommandContext(t.Context(), "sh", "-c", command)
	cmd.Stdout, cmd.Stderr, cmd.Env = &out, &errs, append(os.Environ(), "LC_ALL=C")
	if err := cmd.Run(); cmd.ProcessState == nil {
		t.Fatal(err)
	}
	return out.String(), errs.String()
}

// Set BAREME_TEST_CLASS to a folder of students' folders to try another class.
func TestEveryFailingCallCanBePasted(t *testing.T) {
	t.Parallel()
	class := cmp.Or(os.Getenv("BAREME_TEST_CLASS"), filepath.Join("..", "..", "exercises", "_class"))
	var results grader.Results
	if out, errs := paste(t, "bareme grade --json "+quotePath(class, false)); json.Unmarshal([]byte(out), &results) != nil {
		t.Fatal(out, errs)
	}
	pasted := 0
	for _, student := range results.Students {
		for _, exercise := range student.Exercises {
			for _, q := range exercise.Questions {
				for _, test := range q.Tests {
					if f := test.Failure; f != nil && !strings.HasPrefix(f.Reason, "The call stopped") { // run has no budget
						// A second attempt ran the reference's functions, which run does not have.
						checkPaste(t, replay(filepath.Join(class, student.ID), nil)(exercise.Exercise, *f), *f, len(q.Replaced) == 0)
						pasted++
					}
				}
			}
		}
	}
	if t.Log(pasted, "calls"); pasted < 5 {
		t.Error("the class has too few failures to prove anything")
	}
}

func checkPaste(t *testing.T, command string, f grader.Failure, sameCode bool) {
	t.Helper()
	out, errs := paste(t, command)
	_, panicked, _ := strings.Cut(f.Reason, "The call panicked: ")
	start, _, _ := strings.Cut(f.Got, "…") // a long value is cut
	switch {
	case !sameCode && (out != "" || strings.Contains(errs, "panic")):
	case panicked != "" && strings.Contains(errs, panicked):
	case start != "" && strings.Contains(out, start):
	case start != "" && out != "" && (digits(start) != "" || strings.Contains(start, `\n`)) && strings.HasPrefix(digits(out), digits(start)): // run keeps the student's own types
	default:
		t.Errorf("%s\nprints %q and %q, but check said %q, with %q", command, out, errs, f.Reason, f.Got)
	}
}

func digits(text string) string {
	return strings.Join(strings.FieldsFunc(text, func(r rune) bool { return r < '0' || r > '9' }), " ")
}

func TestQuotedCallsKeepTheirText(t *testing.T) {
	file := filepath.Join(t.TempDir(), "l'élève $HOME.go")
	if err := os.WriteFile(file, []byte("package main\nimport \"fmt\"\nfunc show(s string, r rune) { fmt.Print(s, string(r)) }"), 0o600); err != nil {
		t.Fatal(err)
	}
	const text = "a \"b\" 'c' $HOME `d` %PATH% !! \\ «é» “f” & | ^\n\xff"
	for _, windows := range []bool{false, true} { // what is quoted for Windows must also suit its Git Bash
		command := "bareme run " + quotePath(file, false) + " " + quoteCall("show("+strconv.Quote(text)+`, '"')`, windows)
		if out, errs := paste(t, command); out != text+`"` {
			t.Errorf("%s\nprints %q and %q", command, out, errs)
		}
	}
}

func TestWindowsShellsHaveNothingToExpand(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune(expanded+"'«» a\n"))).Draw(t, "text")
		word := quoteCall(strconv.Quote(text), true)
		inside := word[1 : len(word)-1]
		if strings.ContainsAny(inside, "\"$`!%“”„") || strings.Contains(inside, `\\`) || strings.HasSuffix(inside, `\`) {
			t.Fatalf("a shell would change %s", word)
		}
		if back, err := strconv.Unquote(fromGuillemets(inside)); err != nil || back != text {
			t.Fatalf("%s reads as %q, %v", word, back, err)
		}
	})
}
