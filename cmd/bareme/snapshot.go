package main

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader"
	"github.com/bareme/bareme/grader/lang"
	"github.com/bareme/bareme/grader/submission"
)

// Limits on what run copies of the current folder.
const (
	maxSnapshotSize    = 8 << 20
	maxSnapshotEntries = 2000
)

// A snapshot is the copy of a folder on which a program works.
type snapshot struct {
	dir    string
	files  map[string][]byte // an empty folder's name ends in a slash
	missed []string          // files that the program names, and that could not be copied
}

func mayOpenFiles(file submission.File) bool {
	return slices.ContainsFunc([]string{`"os"`, `"io/ioutil"`, `"path/filepath"`}, func(path string) bool { return strings.Contains(file.Text, path) })
}

// takeSnapshot copies a folder within the limits: first the files that the program names, then
// the nearest. It follows no link, and leaves out hidden folders.
func takeSnapshot(dir string, program grader.Program) snapshot {
	s, fsys := snapshot{dir: dir, files: map[string][]byte{}}, os.DirFS(dir)
	var named, others []string
	for queue := []string{"."}; len(queue) > 0 && len(named)+len(others)+len(queue) < maxSnapshotEntries; queue = queue[1:] {
		entries, _ := fs.ReadDir(fsys, queue[0]) // one that cannot be read looks empty
		if len(entries) == 0 && queue[0] != "." {
			s.files[queue[0]+"/"] = nil
		}
		for _, entry := range entries {
			switch name := path.Join(queue[0], entry.Name()); {
			case entry.IsDir() && !strings.HasPrefix(entry.Name(), "."):
				queue = append(queue, name)
			case !entry.Type().IsRegular():
			case mentions(program, entry.Name()):
				named = append(named, name)
			default:
				others = append(others, name)
			}
		}
	}
	room := int64(maxSnapshotSize)
	for i, name := range append(named, others...) {
		if info, err := fs.Stat(fsys, name); err == nil && info.Size() <= room && i < maxSnapshotEntries {
			if data, err := fs.ReadFile(fsys, name); err == nil {
				s.files[name], room = data, room-info.Size()
				continue
			}
		}
		if i < len(named) {
			s.missed = append(s.missed, name)
		}
	}
	return s
}

func mentions(program grader.Program, name string) bool {
	return slices.ContainsFunc(program.Args, func(arg string) bool { return strings.HasSuffix(arg, name) }) ||
		slices.ContainsFunc(program.Files, func(f submission.File) bool { return strings.Contains(f.Text, name+`"`) })
}

// changes lists what was removed, then what was written. There is nothing if after is nil.
func (s snapshot) changes(after map[string][]byte) (names []string) {
	left := slices.Sorted(maps.Keys(after))
	for _, name := range slices.Sorted(maps.Keys(s.files)) {
		i, kept := slices.BinarySearch(left, name)
		if filled := strings.HasSuffix(name, "/") && i < len(left) && strings.HasPrefix(left[i], name); after != nil && !kept && !filled {
			names = append(names, name)
		}
	}
	for _, name := range left {
		if before, was := s.files[name]; !was || !bytes.Equal(before, after[name]) {
			names = append(names, name)
		}
	}
	return names
}

// apply makes the changes on the disk, inside the folder. It replaces no file that the program could not see.
func (s snapshot) apply(names []string, after map[string][]byte) error {
	if len(names) == 0 {
		return nil
	}
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return cannotWrite(s.dir, err)
	}
	defer func() { _ = root.Close() }() // it holds nothing unwritten
	for _, name := range names {
		_, seen := s.files[name]
		if info, err := root.Lstat(name); err == nil && !seen && !info.IsDir() {
			return lang.T("the program wrote %s without seeing the one on the disk, so nothing was written",
				"le programme a écrit %s sans voir celui du disque, rien n'a donc été écrit", name)
		}
	}
	for _, name := range names {
		data, written := after[name]
		if !written {
			err = root.Remove(path.Clean(name))
		} else if err = root.MkdirAll(path.Dir(name), 0o777); err == nil && !strings.HasSuffix(name, "/") {
			err = root.WriteFile(name, data, 0o666)
		}
		if err != nil {
			return cannotWrite(name, err)
		}
	}
	return nil
}
