package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// TestWritingGuide follows docs/writing.md: it runs the commands of each console
// block, and saves each block that comes after a file's name.
func TestWritingGuide(t *testing.T) {
	t.Parallel()
	page, err := os.ReadFile(filepath.Join("..", "..", "docs", "writing.md"))
	if err != nil {
		t.Fatal(err)
	}
	work := t.TempDir()
	var transcript strings.Builder
	blocks := regexp.MustCompile("(?s)(?:`([\\w.]+)`:\n\n)?```\\w+\n(.*?)```")
	for _, block := range blocks.FindAllStringSubmatch(string(page), -1) {
		if file := block[1]; file != "" {
			if err := os.WriteFile(filepath.Join(work, "change", file), []byte(block[2]), 0o600); err != nil {
				t.Fatal(err)
			}
			continue
		}
		for line := range strings.Lines(block[2]) {
			args := strings.Fields(strings.TrimPrefix(line, "$ bareme "))
			command := exec.CommandContext(t.Context(), "bareme", append(args, "--lang=en")...)
			command.Dir = work
			output, err := command.CombinedOutput()
			if err != nil {
				t.Fatalf("%s%s\n%v", line, output, err)
			}
			transcript.Write(output)
		}
	}
	for _, want := range []string{"Warnings: 0", "Giving change", "Total: 3/3", "change.go -e handout"} {
		if !strings.Contains(transcript.String(), want) {
			t.Errorf("no %q in:\n%s", want, &transcript)
		}
	}
}
