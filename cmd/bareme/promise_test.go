package main

import (
	"cmp"
	"flag"
	"fmt"
	"go/types"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"golang.org/x/tools/go/packages"

	"github.com/bareme/bareme/grader/lang"
)

// promiseFile has a line for each Go name, JSON key, command, flag and exit status that was released.
const promiseFile = "testdata/promise.txt"

var releasing = flag.Bool("release", false, "add what is new to "+promiseFile)

func TestWhatWasReleasedIsStillThere(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(promiseFile)
	if err != nil {
		t.Fatal(err)
	}
	promised := strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	now := slices.Concat(goNames(t), commandLine((&app{language: lang.English}).rootCommand()),
		[]string{fmt.Sprint("exit statuses ", exitOK, exitFailed, exitError, exitDeclined, exitInterrupted)})
	for _, line := range promised {
		if !slices.Contains(now, line) {
			t.Errorf("gone or changed: %s", line)
		}
	}
	if *releasing {
		all := slices.Compact(slices.Sorted(slices.Values(append(promised, now...))))
		if err := os.WriteFile(promiseFile, []byte(strings.Join(all, "\n")+"\n"), 0o644); err != nil {
			t.Fatal(err)
		}
	}
}

func commandLine(cmd *cobra.Command) []string {
	lines := []string{cmd.CommandPath()}
	cmd.LocalFlags().VisitAll(func(f *pflag.Flag) {
		lines = append(lines, fmt.Sprintf("%s --%s -%s %s=%s", cmd.CommandPath(), f.Name, f.Shorthand, f.Value.Type(), f.DefValue))
	})
	for _, sub := range cmd.Commands() {
		lines = append(lines, commandLine(sub)...)
	}
	return lines
}

// goNames describes all that is exported outside internal folders.
func goNames(t *testing.T) []string {
	loaded, err := packages.Load(&packages.Config{Mode: packages.NeedName | packages.NeedTypes | packages.NeedImports, Dir: "../.."}, "./...")
	if err != nil || packages.PrintErrors(loaded) > 0 {
		t.Fatal("loading the packages: ", err)
	}
	var objects []types.Object
	for _, p := range loaded {
		for _, name := range p.Types.Scope().Names() {
			if o := p.Types.Scope().Lookup(name); o.Exported() && p.Name != "main" && !strings.Contains(p.PkgPath, "/internal") {
				objects = append(objects, o)
			}
		}
	}
	d := describer{aliases: map[types.Type]string{}}
	for _, o := range objects {
		if alias, ok := o.Type().(*types.Alias); ok && alias.Obj() == o {
			d.aliases[types.Unalias(alias)] = qualified(o)
		}
	}
	for _, o := range objects {
		d.object(o)
	}
	return d.lines
}

func qualified(o types.Object) string { return o.Pkg().Name() + "." + o.Name() }

type describer struct {
	aliases map[types.Type]string // a type that has moved goes by the name that it left behind
	lines   []string
}

func (d *describer) add(words ...string) { d.lines = append(d.lines, strings.Join(words, " ")) }

func (d *describer) object(o types.Object) {
	name := qualified(o)
	switch o := o.(type) {
	case *types.Const:
		d.add(name, "const", d.spell(o.Type()), o.Val().ExactString())
	case *types.TypeName:
		d.members(name, o.Type())
	default:
		d.add(name, d.spell(o.Type()))
	}
}

func (d *describer) members(name string, t types.Type) {
	d.add(name, "type", d.spell(t.Underlying()))
	if types.Comparable(t) {
		d.add(name, "comparable")
	}
	for receiver, on := range map[string]types.Type{"method": t, "pointer method": types.NewPointer(t)} {
		for method := range types.NewMethodSet(on).Methods() {
			if method.Obj().Exported() {
				d.add(name+"."+method.Obj().Name(), receiver, d.spell(method.Type()))
			}
		}
	}
	fields, _ := t.Underlying().(*types.Struct)
	for i := 0; fields != nil && i < fields.NumFields(); i++ {
		if f := fields.Field(i); f.Exported() {
			d.add(name+"."+f.Name(), map[bool]string{false: "field", true: "embedded"}[f.Embedded()], d.spell(f.Type()))
			if key, ok := reflect.StructTag(fields.Tag(i)).Lookup("json"); ok {
				d.add(name+"."+f.Name(), "json", key)
			}
		}
	}
}

// spell writes a type without the names of parameters, which are no promise.
func (d *describer) spell(t types.Type) string {
	switch t := types.Unalias(t).(type) {
	case *types.Pointer:
		return "*" + d.spell(t.Elem())
	case *types.Slice:
		return "[]" + d.spell(t.Elem())
	case *types.Map:
		return "map[" + d.spell(t.Key()) + "]" + d.spell(t.Elem())
	case *types.Struct:
		return "struct"
	case *types.Signature:
		return "func" + d.spell(t.Params()) + map[bool]string{true: "..."}[t.Variadic()] + d.spell(t.Results())
	case *types.Tuple:
		var each []string
		for v := range t.Variables() {
			each = append(each, d.spell(v.Type()))
		}
		return "(" + strings.Join(each, ", ") + ")"
	default:
		return cmp.Or(d.aliases[t], types.TypeString(t, (*types.Package).Name))
	}
}
