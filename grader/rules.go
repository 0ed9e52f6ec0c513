package grader

import (
	"go/token"
	"go/types"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/suite"
	"github.com/bareme/bareme/grader/lang"
)

// brokenRule words the first of a question's rules on method that a function
// breaks, with all that it reaches. It returns the zero Text if there is none.
func (q *question) brokenRule(entry protocol.Entry) lang.Text {
	if q.Rules.Recursive && !entry.Recursive {
		return lang.T("%s must be recursive: it, or a function that it calls, must call itself.",
			"%s doit être récursive : elle, ou une fonction qu'elle appelle, doit s'appeler elle-même.", q.Func.Text)
	}
	for _, member := range entry.Uses {
		switch {
		case !slices.ContainsFunc(q.Rules.Forbid, func(rule suite.Name) bool { return forbids(rule.Text, member) }):
		case member == token.FOR.String():
			return lang.T("%s may not use a loop, nor may the functions that it calls.",
				"%s n'a pas le droit d'utiliser de boucle, pas plus que les fonctions qu'elle appelle.", q.Func.Text)
		default:
			return lang.T("%s may not use %s: that part is yours to write.",
				"%s n'a pas le droit d'utiliser %s : c'est à vous d'écrire cette partie.", q.Func.Text, member)
		}
	}
	return lang.Text{}
}

// forbids reports whether a rule such as "sort", "slices.Sort" or "slices.Sort*"
// covers one of an entry's Uses.
func forbids(rule, member string) bool {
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
	if slices.ContainsFunc(known, func(member string) bool { return forbids(rule.Text, member) }) {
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
