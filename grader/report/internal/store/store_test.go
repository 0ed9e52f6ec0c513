package store

import (
	"context"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func file(name, text string, meanwhile func() error) File {
	return File{Name: name, Write: func(w io.Writer) error {
		if _, err := io.WriteString(w, text); err != nil || meanwhile == nil {
			return err
		}
		return meanwhile()
	}}
}

func commitTo(ctx context.Context, dir string, change Change) error {
	s, err := Open[int](dir)
	if err != nil {
		return err
	}
	s.State++
	_, err = s.Commit(ctx, change)
	return err
}

// snapshot returns the content of each file under dir, and an empty one for each folder.
func snapshot(t *testing.T, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestAFailedCommitLeavesTheFolderAsItWas(t *testing.T) {
	for _, want := range []string{"canceled", "unexpected EOF", "marks.csv changed", "class.json changed"} {
		t.Run(want, func(t *testing.T) {
			dir := t.TempDir()
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			first := Change{Reports: []File{file("a", "old", nil)}, Shared: []File{file("marks.csv", "old", nil)}}
			if err := commitTo(ctx, dir, first); err != nil {
				t.Fatal(err)
			}
			before := snapshot(t, dir)
			edit := func(name string) error {
				before[name] = "edited"
				return os.WriteFile(filepath.Join(dir, name), []byte("edited"), fileMode)
			}
			meanwhile := map[string]func() error{
				"canceled":           func() error { cancel(); return nil },
				"unexpected EOF":     func() error { return io.ErrUnexpectedEOF },
				"marks.csv changed":  func() error { return edit("marks.csv") },
				"class.json changed": func() error { return edit(stateFile) },
			}[want]
			err := commitTo(ctx, dir, Change{
				Reports: []File{file("a", "new", nil), file("pages/b", "new", meanwhile)},
				Shared:  []File{file("marks.csv", "new", nil)},
				Read:    map[string][]byte{"marks.csv": []byte("old")},
			})
			if err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("got the error %v", err)
			}
			if after := snapshot(t, dir); !maps.Equal(before, after) {
				t.Errorf("the folder went from %q to %q", before, after)
			}
		})
	}
}

func TestNothingIsWrittenThroughALink(t *testing.T) {
	dir, outside := t.TempDir(), t.TempDir()
	if err := os.Symlink(outside, filepath.Join(dir, "pages")); err != nil {
		t.Skip(err)
	}
	err := commitTo(t.Context(), dir, Change{Reports: []File{file("pages/a", "new", nil)}})
	if err == nil || len(snapshot(t, outside)) != 1 || Holds(dir) {
		t.Errorf("got the error %v, and outside %q", err, snapshot(t, outside))
	}
}

func TestTheStageOfAKilledRunIsRemoved(t *testing.T) {
	dir := t.TempDir()
	if err := os.MkdirAll(filepath.Join(dir, stagePrefix+"killed", "0"), folderMode); err != nil {
		t.Fatal(err)
	}
	if err := commitTo(t.Context(), dir, Change{Reports: []File{file("a", "new", nil)}}); err != nil {
		t.Fatal(err)
	}
	for name := range snapshot(t, dir) {
		if strings.HasPrefix(name, stagePrefix) {
			t.Errorf("%s is still there", name)
		}
	}
}
