package store

import (
	"crypto/rand"
	"errors"
	"os"
	"sync"
)

// moving is held from the last check of what was read until the files are in place,
// so that a [Store.Save] and a [Store.Commit] of this process cannot undo each other.
var moving sync.Mutex

// ErrOutdated says that somebody else has written in the folder meanwhile.
var ErrOutdated = errors.New("the folder has changed")

// IsCurrent reports whether the last commit to the folder is this store's, and whether a file still has some content.
func (s *Store[State]) IsCurrent(name string, content []byte) bool {
	info, err := os.Stat(s.Path(stateFile))
	return err == nil && info.Size() == s.committed.Size() && info.ModTime().Equal(s.committed.ModTime()) && s.unchanged(name, content) == nil
}

// Save replaces some shared files, each whole and in order, and leaves the state and the reports as they are.
// It fails with [ErrOutdated] unless the store is current, and the first file still holds what was read.
func (s *Store[State]) Save(read []byte, files ...File) error {
	root, err := os.OpenRoot(s.dir)
	if err != nil {
		return s.unwritable("", err)
	}
	defer func() { _ = root.Close() }() // it holds nothing unwritten
	moving.Lock()
	defer moving.Unlock()
	c := commit[State]{Store: s, root: root, stage: stagePrefix + rand.Text()}
	defer c.cleanUp()
	if err := root.MkdirAll(c.stage, folderMode); err != nil {
		return s.unwritable(Private, err)
	}
	for _, file := range files {
		if _, err := c.add(file); err != nil {
			return err
		}
	}
	if !s.IsCurrent(files[0].Name, read) {
		return ErrOutdated
	}
	for i, name := range c.staged {
		if err := root.Rename(c.stagedAs(i), name); err != nil {
			return s.unwritable(name, err)
		}
	}
	return nil
}
