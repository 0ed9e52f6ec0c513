package exercise

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/golang/stdlib"
	"github.com/bareme/bareme/grader/internal/suite"
)

// Forbids reports whether a rule such as "sort", "container/list", "slices.Sort" or "slices.Sort*"
// covers one of an entry's Uses.
func Forbids(rule, member string) bool {
	if prefix, ok := strings.CutSuffix(rule, "*"); ok {
		return strings.HasPrefix(member, prefix) && strings.Contains(member, "/") == strings.Contains(rule, "/")
	}
	return member == rule || strings.HasPrefix(member, rule+".")
}

// checkForbidden makes sure that a rule covers something, since a misspelt one would let everything through.
func checkForbidden(rule suite.Name) error {
	known := append(libraryNames(), token.FOR.String(), token.GO.String(), token.SELECT.String())
	for _, name := range types.Universe.Names() {
		if _, builtIn := types.Universe.Lookup(name).(*types.Builtin); builtIn {
			known = append(known, name)
		}
	}
	if slices.ContainsFunc(known, func(member string) bool { return Forbids(rule.Text, member) }) {
		return nil
	}
	return rule.NotInLibrary(known)
}

// libraryNames lists Go's packages and their members, as "list", "list.New" and
// "container/list.New". Those that bareme supports come first.
func libraryNames() []string {
	var known []string
	for _, pkg := range slices.Concat(library.Paths(), slices.DeleteFunc(stdlib.Paths(), library.Allowed)) {
		for _, name := range slices.Compact([]string{stdlib.Name(pkg), pkg}) {
			known = append(known, name)
			for _, member := range stdlib.Members(pkg) {
				known = append(known, name+"."+member)
			}
		}
	}
	return known
}
