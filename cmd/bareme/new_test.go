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

// followGuide runs the commands of each console block in a page of the docs, and saves under folder
// each block that comes after a file's name. What a block shows below a command must be in its output.
func followGuide(t *testing.T, name, folder string) string {
	t.Helper()
	page, err := os.ReadFile(filepath.Join("..", "..", "docs", name))
	if err != nil {
		t.Fatal(err)
	}
	work := t.TempDir()
	var transcript strings.Builder
	blocks := regexp.MustCompile("(?s)(?:`([\\w./]+)`:\n\n)?```\\w+\n(.*?)```")
	for _, block := range blocks.FindAllStringSubmatch(string(page), -1) {
		if block[1] != "" {
			file := filepath.Join(work, folder, block[1])
			if err := errors.Join(os.MkdirAll(filepath.Dir(file), 0o750), os.WriteFile(file, []byte(block[2]), 0o600)); err != nil {
				t.Fatal(err)
			}
			continue
		}
		for _, step := range strings.Split(block[2], "$ bareme ")[1:] {
			line, shown, _ := strings.Cut(step, "\n")
			command := exec.CommandContext(t.Context(), "bareme", append(shellWords(line), "--lang=en")...)
			command.Dir = work
			output, err := command.CombinedOutput()
			if err != nil && shown == "" || !strings.Contains(string(output), shown) {
				t.Fatalf("bareme %s\n%s\n%v\nthe page shows:\n%s", line, output, err, shown)
			}
			transcript.Write(output)
		}
	}
	return transcript.String()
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
		page, folder string
		wants        []string
	}{
		{"author/README.md", "change", []string{"Warnings: 0", "Giving change", "Total: 3/3", "change.go -e handout"}},
		{"author/go-tests.md", ".", []string{"grades.csv", "Hint: Convert before you divide.", "--- FAIL: TestMean/halves"}},
		{"author/goroutines.md", ".", []string{"Errors: 0", "Hint: Checking and selling must be one step."}},
	} {
		transcript := followGuide(t, guide.page, guide.folder)
		for _, want := range guide.wants {
			if !strings.Contains(transcript, want) {
				t.Errorf("%s: no %q in:\n%s", guide.page, want, transcript)
			}
		}
	}
}
