package store

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/lang"
)

const (
	stagePrefix = Private + "/writing-"
	folderMode  = 0o755
	fileMode    = 0o644
)

// A File is one to be written.
type File struct {
	Name  string // with forward slashes
	Write func(io.Writer) error
}

// A Change is all that one run writes.
type Change struct {
	// Reports replace those of the last run, whose others are removed.
	Reports []File
	// Shared files are replaced whoever wrote them, provided that those in Read still have that content.
	Shared []File
	Read   map[string][]byte
	// Kept files hold what the change would otherwise destroy. They go in the folder
	// that [Store.NextArchive] names, and are never touched again.
	Kept []File
}

// Commit saves the state and makes a change. Every file is written aside first,
// and moved into place once all are whole; until then an error, or the end of ctx,
// leaves the folder as it was. A report that somebody has edited is kept under
// another name, which the notes give.
func (s *Store[State]) Commit(ctx context.Context, change Change) (notes []lang.Text, err error) {
	if err := os.MkdirAll(s.dir, folderMode); err != nil {
		return nil, s.unwritable("", err)
	}
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return nil, s.unwritable("", err)
	}
	defer func() { _ = root.Close() }() // it holds nothing unwritten
	c := commit[State]{Store: s, root: root, stage: stagePrefix + rand.Text(), hashes: map[string][]string{}}
	defer c.cleanUp()
	if err := c.prepare(ctx, change); err != nil {
		return nil, err
	}
	moving.Lock()
	defer moving.Unlock()
	if err := c.checkReads(ctx, change.Read); err != nil {
		return nil, err
	}
	if notes, err = c.finish(); err != nil {
		return nil, err
	}
	c.sweep()
	s.committed, err = os.Stat(s.Path(stateFile))
	return notes, err
}

type commit[State any] struct {
	*Store[State]
	root    *os.Root
	stage   string
	staged  []string // the names of the files of stage, each of which is called by its index
	kept    int      // how many of them, at the start, are Change.Kept
	hashes  map[string][]string
	edited  []string
	retired []string
}

func (c *commit[State]) prepare(ctx context.Context, change Change) error {
	if err := c.root.MkdirAll(c.stage, folderMode); err != nil {
		return c.unwritable(Private, err)
	}
	archive := c.NextArchive()
	for _, file := range change.Kept {
		if _, err := c.add(File{path.Join(archive, file.Name), file.Write}); err != nil {
			return err
		}
	}
	c.kept = len(c.staged)
	for _, file := range change.Shared {
		if _, err := c.add(file); err != nil {
			return err
		}
	}
	for _, file := range change.Reports {
		if err := errors.Join(ctx.Err(), c.Claim(file.Name)); err != nil {
			return err
		}
		hash, err := c.add(file)
		if err != nil {
			return err
		}
		c.hashes[file.Name] = []string{hash}
	}
	if err := c.survey(); err != nil {
		return err
	}
	state := document[State]{Format: Format, Files: c.hashes, State: c.State}
	_, err := c.add(File{stateFile, func(w io.Writer) error { return json.NewEncoder(w).Encode(state) }})
	return err
}

// checkReads makes sure that nobody has written meanwhile in what the change was made from.
func (c *commit[State]) checkReads(ctx context.Context, read map[string][]byte) error {
	for name, data := range read {
		if err := c.unchanged(name, data); err != nil {
			return err
		}
	}
	if err := c.unchanged(stateFile, c.saved); err != nil {
		return err
	}
	return ctx.Err()
}

// add writes a file aside, once it is sure that its place can be taken, and returns its hash.
func (c *commit[State]) add(file File) (string, error) {
	var content bytes.Buffer
	if err := file.Write(&content); err != nil {
		return "", err
	}
	// On Windows this fails while a spreadsheet has the file open, as the move would.
	old, err := c.root.OpenFile(file.Name, os.O_WRONLY, 0)
	if err == nil {
		err = old.Close()
	}
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		err = c.root.WriteFile(c.stagedAs(len(c.staged)), content.Bytes(), fileMode)
	}
	if err != nil {
		return "", c.unwritable(file.Name, err)
	}
	c.staged = append(c.staged, file.Name)
	return hashOf(content.Bytes()), nil
}

func (c *commit[State]) stagedAs(i int) string { return path.Join(c.stage, strconv.Itoa(i)) }

func hashOf(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

// survey sorts the reports of the last run into those that were edited and those that have no successor.
func (c *commit[State]) survey() error {
	for _, name := range slices.Sorted(maps.Keys(c.files)) {
		if info, err := c.root.Lstat(name); err != nil || !info.Mode().IsRegular() {
			continue
		}
		data, err := c.root.ReadFile(name)
		if err != nil {
			return c.unwritable(name, err)
		}
		switch hash := hashOf(data); {
		case !slices.Contains(c.files[name], hash):
			c.edited = append(c.edited, name)
		case c.hashes[name] == nil:
			c.retired = append(c.retired, name)
		case c.hashes[name][0] != hash:
			c.hashes[name] = append(c.hashes[name], hash)
		}
	}
	return nil
}

// finish moves everything into place. What is kept goes first, so that a crash loses
// nothing. The state comes next, so that a crash leaves no report that it does not know.
func (c *commit[State]) finish() (notes []lang.Text, err error) {
	for _, name := range c.edited {
		aside := c.freeName(name)
		if err := c.root.Rename(name, aside); err != nil {
			return nil, c.unwritable(name, err)
		}
		notes = append(notes, lang.T("%s had been edited, and is kept as %s; only what is in marks.csv counts.",
			"%s avait été modifié, il est conservé sous %s ; seul le contenu de marks.csv compte.", c.Path(name), path.Base(aside)))
	}
	for _, name := range c.retired {
		if err := c.root.Remove(name); err != nil {
			return nil, c.unwritable(name, err)
		}
	}
	order := make([]int, len(c.staged)-1)
	for i := range order {
		order[i] = i
	}
	for _, i := range slices.Insert(order, c.kept, len(order)) {
		err := c.root.MkdirAll(path.Dir(c.staged[i]), folderMode)
		if err == nil {
			err = c.root.Rename(c.stagedAs(i), c.staged[i])
		}
		if err != nil {
			return nil, c.unwritable(c.staged[i], err)
		}
	}
	return notes, nil
}

func (c *commit[State]) freeName(name string) string {
	extension := path.Ext(name)
	for n := 1; ; n++ {
		aside := fmt.Sprintf("%s.edited-%d%s", strings.TrimSuffix(name, extension), n, extension)
		if _, err := c.root.Lstat(aside); err != nil {
			return aside
		}
	}
}

// sweep removes the stages of runs that were killed. It comes once the state has
// changed, since that stops any other run that is still writing to its own.
func (c *commit[State]) sweep() {
	stages, _ := fs.Glob(c.root.FS(), stagePrefix+"*") // the pattern is sound
	for _, stage := range stages {
		_ = c.root.RemoveAll(stage) // the next run will try again
	}
}

// cleanUp removes the stage, and Private too if it is then empty. Nothing depends on its success.
func (c *commit[State]) cleanUp() {
	_ = c.root.RemoveAll(c.stage)
	if !Holds(c.dir) {
		_ = c.root.Remove(Private)
	}
}

func (s *Store[State]) unwritable(name string, err error) error {
	return lang.T("cannot write %s: %v", "impossible d'écrire %s : %v", s.Path(name), cause(err))
}
