package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A block is a fenced block of a guide, with the name of a file if the line above it gives one.
var block = regexp.MustCompile("(?s)(?:`([\\w./-]+)` ?:\n\n)?```(\\w+)\n(.*?)```")

// A reader follows a guide in a folder of their own.
type reader struct {
	t          *testing.T
	folder     string
	language   string
	transcript strings.Builder
}

// follow does what a page of the manual says, block by block, and saves the page's files under the sub-folder files.
// The commands of a console block are run. Those of an sh block wait for a browser or need
// the reader's own files, so bareme is only asked whether it knows them and their options.
func (r *reader) follow(name, files string) {
	page, err := os.ReadFile(filepath.Join("..", "..", "docs", name))
	if err != nil {
		r.t.Fatal(err)
	}
	for _, match := range block.FindAllStringSubmatch(string(page), -1) {
		switch file, kind, text := match[1], match[2], match[3]; {
		case kind == "diff":
			r.edit(filepath.Join(r.folder, files, file), text)
		case file != "":
			r.save(filepath.Join(r.folder, files, file), text)
		case kind == "console":
			for _, step := range strings.Split(text, "$ bareme ")[1:] {
				line, shown, _ := strings.Cut(step, "\n")
				r.run(line, shown)
			}
		case kind == "sh":
			for line := range strings.Lines(text) {
				r.run(strings.TrimPrefix(line, "bareme ")+" --help", "")
			}
		}
	}
}

func (r *reader) save(file, text string) {
	if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o750), os.WriteFile(file, []byte(text), 0o600)); err != nil {
		r.t.Fatal(err)
	}
}

// edit applies a diff of one piece.
func (r *reader) edit(file, diff string) {
	var before, after strings.Builder
	for line := range strings.Lines(diff) {
		if line[0] != '+' {
			before.WriteString(line[1:])
		}
		if line[0] != '-' {
			after.WriteString(line[1:])
		}
	}
	text, err := os.ReadFile(file)
	if err != nil || !strings.Contains(string(text), before.String()) {
		r.t.Fatalf("%s does not hold:\n%s%v", file, &before, err)
	}
	r.save(file, strings.Replace(string(text), before.String(), after.String(), 1))
}

// run wants the output to hold what the page shows, in which a line of "…" stands for any lines.
// A command for which the page shows nothing must succeed.
func (r *reader) run(line, shown string) {
	command := exec.CommandContext(r.t.Context(), "bareme", shellWords(line)...)
	command.Dir = r.folder
	command.Env = append(os.Environ(), "LC_ALL="+r.language)
	output, err := command.CombinedOutput()
	pattern := strings.ReplaceAll("\n"+regexp.QuoteMeta(shown), "\n…\n", "\n(?s:.*)")
	if err != nil && shown == "" || !regexp.MustCompile(pattern[1:]).Match(output) {
		r.t.Fatalf("bareme %s\n%s\n%v\nthe page shows:\n%s", line, output, err, shown)
	}
	r.transcript.Write(output)
}

// shellWords splits a line at the spaces that are not between double quotes.
func shellWords(line string) []string {
	words := regexp.MustCompile(`"[^"]*"|\S+`).FindAllString(line, -1)
	for i, word := range words {
		words[i] = strings.Trim(word, `"`)
	}
	return words
}

func TestGuides(t *testing.T) {
	t.Parallel()
	for _, guide := range []struct {
		page, language, files string
		wants                 []string
	}{
		{"teacher/README.md", "en", ".", []string{"Graded: 6 of 6.", "is dropped from the total"}},
		{"teacher/guide-enseignant.md", "fr", ".", []string{"Rendus corrigés : 6 sur 6.", "ne compte plus dans le total"}},
		{"student/README.md", "en", ".", []string{"Total: 2/20"}},
		{"student/guide-eleve.md", "fr", ".", []string{"Total : 2/20"}},
		{"author/README.md", "en", "change", []string{"Warnings: 0", "Giving change", "change.go -e handout"}},
		{"author/go-tests.md", "en", ".", []string{"grades.csv", "Hint: Convert before you divide.", "--- FAIL: TestMean/halves"}},
		{"author/goroutines.md", "en", ".", []string{"Errors: 0", "Hint: Checking and selling must be one step."}},
	} {
		t.Run(guide.page, func(t *testing.T) {
			t.Parallel()
			r := reader{t: t, folder: t.TempDir(), language: guide.language}
			if strings.HasPrefix(guide.page, "teacher/") {
				if err := os.CopyFS(filepath.Join(r.folder, "rendus"), os.DirFS("../../exercises/_class")); err != nil {
					t.Fatal(err)
				}
			}
			r.follow(guide.page, guide.files)
			for _, want := range guide.wants {
				if !strings.Contains(r.transcript.String(), want) {
					t.Errorf("no %q in:\n%s", want, &r.transcript)
				}
			}
		})
	}
}
