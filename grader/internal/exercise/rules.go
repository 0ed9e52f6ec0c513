package exercise

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/suite"
)

// Forbids reports whether a rule such as "sort", "slices.Sort" or "slices.Sort*"
// covers one of an entry's Uses.
func Forbids(rule, member string) bool {
	if prefix, ok := strings.CutSuffix(rule, "*"); ok {
		return strings.HasPrefix(member, prefix)
	}
	return member == rule || strings.HasPrefix(member, rule+".")
}

// checkForbidden makes sure that a rule covers something, since a misspelt one would let everything through.
func checkForbidden(rule suite.Name) error {
	known, err := libraryNames()
	if err != nil {
		return err
	}
	known = append(known, token.FOR.String())
	for _, name := range types.Universe.Names() {
		if _, builtIn := types.Universe.Lookup(name).(*types.Builtin); builtIn {
			known = append(known, name)
		}
	}
	if slices.ContainsFunc(known, func(member string) bool { return Forbids(rule.Text, member) }) {
		return nil
	}
	return rule.NotAllowed(known)
}

// libraryNames lists the allowed packages and their members, as "slices" and "slices.Sort".
func libraryNames() ([]string, error) {
	var known []string
	importer := library.NewImporter(token.NewFileSet())
	for _, imported := range library.Paths() {
		pkg, err := importer.Import(imported)
		if err != nil {
			return nil, err
		}
		known = append(known, pkg.Name())
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				known = append(known, pkg.Name()+"."+name)
			}
		}
	}
	return known, nil
}
