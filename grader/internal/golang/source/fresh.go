package source

import (
	"go/token"
	"go/types"
	"slices"
)

// This file writes the code that gives each call a fresh start.

// startName returns the name of the exported function that initialises a package that is not merged.
func (n namer) startName() string { return "X" + n.prefix + "start" }

// writeFreshStart initialises some packages, and then those of decls that are in the merged one.
func (o *output) writeFreshStart(packages []*goPackage, decls []*decl) {
	decls = slices.DeleteFunc(slices.Clone(decls), func(d *decl) bool { return !d.file.pkg.merged })
	if len(packages) == 0 && !slices.ContainsFunc(decls, func(d *decl) bool { return d.tok == token.VAR || d.isInit() }) {
		return
	}
	o.printf("if %s() {\n", o.glue("Initialise"))
	for _, pkg := range packages {
		if pkg != o.pkg {
			o.printf("%s.", o.qualifier(pkg.path))
		}
		o.printf("%s()\n", o.p.startName())
	}
	o.writeInitialisation(decls)
	o.printf("%s()\n}\n", o.glue("Initialised"))
}

// writeInitialisation resets the variables among decls, and runs their initialisers and init functions.
func (o *output) writeInitialisation(decls []*decl) {
	for _, d := range decls {
		for _, s := range d.symbols {
			if d.tok == token.VAR && s.name != "_" {
				o.printf("%s = %s\n", s.final, o.zero(s.object.Type()))
			}
		}
	}
	reached := setOf(decls)
	for _, early := range []bool{true, false} {
		for _, init := range o.p.initialisers {
			if reached[init.decl] && early == (init.decl.file.origin == fromReference) {
				o.printf("%s()\n", init.name)
			}
		}
		for _, d := range o.p.inits {
			if reached[d] && early == (d.file.origin == fromReference) {
				o.printf("%s()\n", o.p.initName(d))
			}
		}
	}
}

func (o *output) zero(t types.Type) string {
	if only := o.libraryValue(t); only != "" {
		return only
	}
	switch u := t.Underlying().(type) {
	case *types.Struct, *types.Array:
		return o.typeText(t) + "{}"
	case *types.Basic:
		switch {
		case u.Info()&types.IsBoolean != 0:
			return "false"
		case u.Info()&types.IsString != 0:
			return `""`
		}
		return "0"
	}
	return "nil"
}
