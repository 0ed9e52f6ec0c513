package source

import (
	"go/ast"
	"go/parser"
	"go/token"
	"slices"
)

// A treeStore parses the texts of a worker's builds. Most have the same files as the one before, so
// it lends a tree again in a later build. The only edit that a tree gets is renaming, which is undone.
type treeStore struct {
	*token.FileSet
	spare, lent map[fileText]storedTree // those of the last build, and of this one
	renamed     []word
}

type fileText struct{ name, text string }

type storedTree struct {
	*ast.File
	base int // the position of the text's first byte
}

func newTreeStore() *treeStore {
	return &treeStore{FileSet: token.NewFileSet(), lent: map[fileText]storedTree{}}
}

// takeBack starts a build. No tree of an earlier one may still be in use.
func (s *treeStore) takeBack() {
	for _, w := range slices.Backward(s.renamed) {
		w.id.Name = w.spelling
	}
	s.spare, s.lent, s.renamed = s.lent, map[fileText]storedTree{}, nil
}

// rename changes an identifier until the next build.
func (s *treeStore) rename(id *ast.Ident, name string) {
	if id.Name != name {
		s.renamed, id.Name = append(s.renamed, word{id: id, spelling: id.Name}), name
	}
}

// reuse returns the last build's tree of a text, at most once.
func (s *treeStore) reuse(source fileText) (storedTree, bool) {
	tree, found := s.spare[source]
	if found {
		delete(s.spare, source)
		s.lent[source] = tree
	}
	return tree, found
}

func (s *treeStore) parse(source fileText) (tree storedTree, err error) {
	tree.base = s.Base()
	if tree.File, err = parser.ParseFile(s.FileSet, source.name, source.text, parser.SkipObjectResolution); err == nil {
		s.lent[source] = tree
	}
	return tree, err
}
