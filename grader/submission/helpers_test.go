package submission

import (
	"archive/zip"
	"bytes"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	answer = "package main\n\n// départ\nfunc depart() int { return 1 }\n"
	partB  = "package main\n\nfunc voisines() int { return 2 }\n"
)

// A tree maps paths to contents.
type tree map[string]string

func (files tree) zip(t testing.TB) string {
	t.Helper()
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, name := range slices.Sorted(maps.Keys(files)) {
		entry, err := archive.Create(name)
		must(t, err)
		if files[name] != "" {
			_, err = entry.Write([]byte(files[name]))
			must(t, err)
		}
	}
	must(t, archive.Close())
	return data.String()
}

// write puts the files in a new folder called name.
func (files tree) write(t testing.TB, name string) string {
	t.Helper()
	root := filepath.Join(t.TempDir(), name)
	must(t, os.Mkdir(root, 0o777))
	for path, text := range files {
		path = filepath.Join(root, path)
		must(t, os.MkdirAll(filepath.Dir(path), 0o777))
		must(t, os.WriteFile(path, []byte(text), 0o666))
	}
	return root
}

// writeZip puts the files in a new archive called name.
func (files tree) writeZip(t testing.TB, name string) string {
	t.Helper()
	return filepath.Join(tree{name: files.zip(t)}.write(t, "in"), name)
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// readAll returns the submissions under paths, and the batch's notes in English.
func readAll(t testing.TB, paths ...string) (class []Submission, notes string) {
	t.Helper()
	batch, err := List(paths...)
	must(t, err)
	defer batch.Close()
	for _, entry := range batch.Entries {
		class = append(class, entry.Read())
	}
	return class, notesOf(Submission{Notes: batch.Notes})
}

// outline writes submissions as "id: file file; id: file".
func outline(class ...Submission) string {
	var students []string
	for _, s := range class {
		line := s.ID + ":"
		for _, file := range s.Files {
			line += " " + file.Name
		}
		students = append(students, line)
	}
	return strings.Join(students, "; ")
}

func notesOf(s Submission) string {
	var notes string
	for _, note := range s.Notes {
		notes += note.En + "\n"
	}
	return notes
}

func wantEqual(t testing.TB, got, want string) {
	t.Helper()
	if got != want {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

// wantMention checks that text holds part, or is empty if part is.
func wantMention(t testing.TB, text, part string) {
	t.Helper()
	if !strings.Contains(text, part) || part == "" && text != "" {
		t.Errorf("got %q, want a mention of %q", text, part)
	}
}
