package source

// The method that a suite calls Counter.Next need not be declared on Counter. The student's
// Counter may be an interface, an alias, or a struct that embeds the type that has
// the method, and their constructor may return another type altogether. This file finds
// the method by names alone. Whether the driver's calls fit it is for go/types to say.

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/golang/stdlib"
)

// kin is what stands for one of the starter's types in the student's code.
type kin struct {
	types        []*decl // their own of that name, those that constructors return, and all that these take methods from
	constructors []*decl // their versions of the starter's functions that return the type
}

// kinOf returns the kin of the type that a suite calls name.
func (sel *selection) kinOf(name string) kin {
	if k, known := sel.kin[name]; known {
		return k
	}
	var k kin
	roots := []*decl{sel.declarationOf(name, token.TYPE)}
	for _, given := range sel.starter.decls {
		if !slices.ContainsFunc(given.results(), func(w word) bool { return w.spelling == name }) {
			continue
		}
		if mine := sel.declarationOf(given.symbols[0].name, token.FUNC); mine != nil && given.recv == "" {
			k.constructors = append(k.constructors, mine)
			roots = append(roots, sel.declared(mine.results(), token.TYPE)...)
		}
	}
	k.types = reach.From(roots, func(d *decl) []*decl { return sel.declared(d.lenders(), token.TYPE) })
	sel.kin[name] = k
	return k
}

// declarationOf returns the student's best type or function of a name, whatever its case, or nil.
func (sel *selection) declarationOf(name string, tok token.Token) *decl {
	var best *decl
	for _, s := range sel.withKey(name) {
		if d := s.decl; d.tok == tok && (best == nil || sel.isPlaceholder(best) && !sel.isPlaceholder(d)) {
			best = d
		}
	}
	return best
}

// withKey returns the student's top-level symbols that match a name, the exact spelling first.
func (sel *selection) withKey(name string) []*symbol {
	if sel.symbols == nil {
		sel.symbols = map[string][]*symbol{}
		for _, f := range lastFirst(sel.students) {
			for s := range f.topLevel {
				sel.symbols[Key(s.name)] = append(sel.symbols[Key(s.name)], s)
			}
		}
	}
	found := slices.Clone(sel.symbols[Key(name)])
	slices.SortStableFunc(found, func(a, b *symbol) int { return prefer(a.name == name, b.name == name) })
	return found
}

// isPlaceholder reports whether a declaration is still as the starter has it.
func (in *inputs) isPlaceholder(d *decl) bool {
	return slices.ContainsFunc(in.starter.decls, func(given *decl) bool { return given.fingerprint() == d.fingerprint() })
}

// declared returns the student's declarations of a kind that some words name.
func (sel *selection) declared(words []word, tok token.Token) []*decl {
	var found []*decl
	for _, w := range words {
		if d := sel.declarationOf(w.spelling, tok); d != nil && !w.role.isMember() && d.symbols[0].name == w.spelling {
			found = append(found, d)
		}
	}
	return found
}

// results returns the words of a function's results.
func (d *decl) results() []word {
	if fn, ok := d.node.(*ast.FuncDecl); ok && fn.Type.Results != nil {
		return wordsOf(fn.Type.Results)
	}
	return nil
}

// lenders returns the words that name the types whose methods a type may have:
// those that it embeds, or the one that it is declared as.
func (d *decl) lenders() []word {
	spec, ok := d.node.(*ast.TypeSpec)
	if !ok {
		return nil
	}
	var fields []*ast.Field
	switch t := spec.Type.(type) {
	case *ast.StructType:
		fields = t.Fields.List
	case *ast.InterfaceType:
		fields = t.Methods.List
	default:
		fields = []*ast.Field{{Type: t}}
	}
	var words []word
	for _, f := range fields {
		switch base := baseType(f.Type).(type) {
		case *ast.Ident, *ast.SelectorExpr:
			if f.Names == nil {
				words = append(words, wordsOf(base)...)
			}
		}
	}
	return words
}

// has reports whether a member of that name is declared, in a role, by one of the
// types or in the results of a constructor.
func (k kin) has(name string, r role) bool {
	matches := func(w word) bool { return w.role == r && Key(w.spelling) == Key(name) }
	return slices.ContainsFunc(k.types, func(d *decl) bool { return slices.ContainsFunc(d.words, matches) }) ||
		slices.ContainsFunc(k.constructors, func(d *decl) bool { return slices.ContainsFunc(d.results(), matches) })
}

// methodsElsewhere returns the student's methods that may answer for "Type.method"
// on other types. Behind an interface, that is on any type that the constructors
// may make or, failing those, on any type at all.
func (sel *selection) methodsElsewhere(name string) []*symbol {
	recv, method := splitName(name)
	if recv == "" {
		return nil
	}
	var all []*symbol
	for _, f := range sel.students {
		for _, d := range f.decls {
			if d.recv != "" && Key(d.symbols[0].name) == Key(method) && Key(d.recv) != Key(recv) {
				all = append(all, d.symbols[0])
			}
		}
	}
	if len(all) == 0 {
		return nil
	}
	k := sel.kinOf(recv)
	if !k.has(method, required) {
		return declaredOn(all, k.types)
	}
	if found := declaredOn(all, sel.madeBy(k.constructors)); len(found) > 0 {
		return found
	}
	return slices.DeleteFunc(all, func(s *symbol) bool { return sel.gradedAs(s.fullName()) != "" })
}

// madeBy returns all that some functions may reach, going by names, and so the types of which they may make values.
func (sel *selection) madeBy(functions []*decl) []*decl {
	return reach.From(functions, func(d *decl) []*decl {
		next := slices.Concat(sel.declared(d.words, token.FUNC), sel.declared(d.words, token.TYPE), sel.declared(d.words, token.VAR))
		for _, m := range d.file.decls { // a method may make another type, as an empty list makes a node
			if d.tok == token.TYPE && m.recv == d.symbols[0].name {
				next = append(next, m)
			}
		}
		return next
	})
}

// isAbandoned reports whether a method is on a type that the student's constructors no longer make.
func (sel *selection) isAbandoned(method *symbol) bool {
	constructors := sel.kinOf(method.decl.recv).constructors
	return len(constructors) > 0 && len(declaredOn([]*symbol{method}, sel.madeBy(constructors))) == 0
}

// declaredOn returns those of methods whose receiver is among decls.
func declaredOn(methods []*symbol, decls []*decl) []*symbol {
	return slices.DeleteFunc(slices.Clone(methods), func(s *symbol) bool {
		return !slices.ContainsFunc(decls, func(t *decl) bool { return t.tok == token.TYPE && t.symbols[0].name == s.decl.recv })
	})
}

// lenderOf returns the student's type that has "Type.method" without declaring it: as
// a field that holds a function, or from a type of Go's library. It returns nil if there is none.
func (sel *selection) lenderOf(name string) *decl {
	recv, method := splitName(name)
	if recv == "" {
		return nil
	}
	for _, d := range sel.kinOf(recv).types {
		if d.hasFuncField(method) {
			return d
		}
		words := d.lenders()
		for i, w := range words {
			if imp := d.file.importNamed(w.spelling); imp != nil && w.role == qualifier && stdlib.Has(imp.path, words[i+1].spelling+"."+method) {
				return d
			}
		}
	}
	return nil
}

// promoted returns the signature of a method as a struct that embeds its type has it.
// It returns the method's own if outer is nil, or is no such struct.
func promoted(method callee, outer *decl) *types.Signature {
	sig := method.sig
	if outer == nil || outer.symbols[0].object == nil {
		return sig
	}
	obj := outer.symbols[0].object
	for _, t := range []types.Type{obj.Type(), types.NewPointer(obj.Type())} {
		if found := types.NewMethodSet(t).Lookup(obj.Pkg(), method.name); found != nil && found.Obj().Type() == sig {
			return types.NewSignatureType(types.NewParam(token.NoPos, obj.Pkg(), "", t), nil, nil, sig.Params(), sig.Results(), sig.Variadic())
		}
	}
	return sig
}

func (d *decl) hasFuncField(name string) bool {
	spec, ok := d.node.(*ast.TypeSpec)
	if !ok {
		return false
	}
	fields, ok := spec.Type.(*ast.StructType)
	return ok && slices.ContainsFunc(fields.Fields.List, func(f *ast.Field) bool {
		_, isFunc := f.Type.(*ast.FuncType)
		return isFunc && slices.ContainsFunc(f.Names, func(id *ast.Ident) bool { return id.Name == name })
	})
}
