package source

import (
	"go/token"
	"go/types"
	"regexp"
	"slices"
	"strings"
)

// A package variable is declared apart from its first value, so its type must be written out.
// After `var s = store.New()`, that may be a type which another package does not export.

// aliasName returns the name under which a package exports such a type.
func (n namer) aliasName(name string) string { return "X" + n.mangle("t", name) }

// writeAliases exports the unexported types among decls.
func (o *output) writeAliases(decls []*decl) {
	for _, d := range decls {
		if d.tok != token.TYPE || d.broken || token.IsExported(d.symbols[0].final) || d.symbols[0].name == "_" {
			continue
		}
		var params, args []string
		if generic, ok := d.symbols[0].object.Type().(interface{ TypeParams() *types.TypeParamList }); ok {
			for param := range generic.TypeParams().TypeParams() {
				params, args = append(params, param.Obj().Name()+" "+o.typeText(param.Constraint())+","), append(args, param.Obj().Name())
			}
		}
		name := d.symbols[0].final
		if params == nil {
			o.printf("type %s = %s\n", o.p.aliasName(name), name)
		} else {
			o.printf("type %s[%s] = %s[%s]\n", o.p.aliasName(name), strings.Join(params, " "), name, strings.Join(args, ", "))
		}
	}
}

// throughAliases rewrites the text of a type, in which go/types has named the types of some other packages.
func (o *output) throughAliases(text string, others []*types.Package) string {
	for _, pkg := range others {
		if !slices.ContainsFunc(o.p.packages, func(own *goPackage) bool { return own.types == pkg }) {
			continue
		}
		qualifier := o.qualifier(pkg.Path()) + "."
		unexported := regexp.MustCompile(regexp.QuoteMeta(qualifier) + `([^\p{Lu}])`)
		text = unexported.ReplaceAllString(text, qualifier+o.p.aliasName("")+"${1}")
	}
	return text
}

// libraryValue returns a variable of the library that has an unexported type with a
// single value, as binary.BigEndian does. It returns "" if t is any other type.
func (o *output) libraryValue(t types.Type) string {
	named, ok := types.Unalias(t).(*types.Named)
	if !ok || named.Obj().Exported() || named.Obj().Pkg() == nil || named.Obj().Pkg().Path() != "encoding/binary" {
		return ""
	}
	pkg := named.Obj().Pkg()
	for _, name := range pkg.Scope().Names() {
		if v, ok := pkg.Scope().Lookup(name).(*types.Var); ok && v.Exported() && types.Identical(v.Type(), t) {
			return o.qualifier(pkg.Path()) + "." + name
		}
	}
	return ""
}
