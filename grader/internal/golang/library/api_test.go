package library_test

import (
	"fmt"
	"go/importer"
	"go/token"
	"go/types"
	"regexp"
	"strings"
	"testing"

	"github.com/bareme/bareme/grader/internal/golang/library"
)

// omissions gives the reason for each name of the real packages that the library lacks.
var omissions = map[string]string{
	`^os\.(FindProcess|StartProcess|Proc|ErrProcessDone|ErrNoHandle|Signal|Interrupt|Kill)`:    "a case has no process but its own",
	`^os\.(Link$|Symlink|Chown|Lchown|File\.\*Chown|User(Cache|Config)Dir)`:                    "the world has no links, and one user with no settings",
	`^os\.(Root|OpenRoot|OpenInRoot|CopyFS)`:                                                   "few programs use them",
	`^os\.(ErrDeadlineExceeded|ErrNoDeadline|File\.\*(Set\w*Deadline|SyscallConn))`:            "no file is a socket or a real pipe",
	`^flag\.(FlagSet\.\*)?TextVar`:                                                             "few programs use it",
	`^crypto/rand\.Prime`:                                                                      "few programs use it",
	`^testing/(fstest\.(TestFS|MapFS\.\*?(Lstat|ReadLink))|iotest\.(TestReader|New\w+Logger))`: "few tests use them",
	`^sync/atomic\.\w+Pointer$`:                                                                "they need package unsafe",
	`^time\.LoadLocation`:                                                                      "zones come from files, which differ between machines",
	`^reflect\.`:                                                                               "only what inspects, makes and sets values is offered: the machine's types are fixed when it is built",
	`^runtime\.`:                                                                               "the rest differs between machines or between runs",
	`^math/big\.Int\.\*ModSqrt$`:                                                               "it never ends on some numbers, and no budget could stop it",
	`^encoding/binary\.NativeEndian$`:                                                          "it differs between machines",
	`^encoding/json\.(UnmarshalFieldError|UnsupportedValueError)`:                              "they hold the real reflect's values",
	`^testing\.(AllocsPerRun|Benchmark)`:                                                       "time and allocations here are not those of compiled code",
	`^testing\.(Internal|Main|Run|Cover|RegisterCover)`:                                        "only the code that go test generates uses them",
}

// additions matches the names that only generated code uses, and the constants that are not those of this machine.
var additions = regexp.MustCompile(`^(embed\.Of|testing\.Launch\w+|runtime\.GO(OS|ARCH))$`)

func TestAPIIsTheRealOne(t *testing.T) {
	ours, theirs := library.NewImporter(token.NewFileSet()), importer.Default()
	used := map[string]bool{}
	for _, path := range append(library.Paths(), library.TestPaths()...) {
		got, want := api(t, ours, path), api(t, theirs, path)
		for name, description := range got {
			if description != want[name] && !additions.MatchString(name) {
				t.Errorf("%s is %q, want %q", name, description, want[name])
			}
		}
		for name := range want {
			if _, found := got[name]; !found {
				used[omission(t, name)] = true
			}
		}
	}
	for pattern := range omissions {
		if !used[pattern] {
			t.Errorf("nothing is omitted that matches %s", pattern)
		}
	}
}

func omission(t *testing.T, name string) string {
	for pattern := range omissions {
		if regexp.MustCompile(pattern).MatchString(name) {
			return pattern
		}
	}
	t.Errorf("%s is missing", name)
	return ""
}

// api describes each exported name, method and field of a package.
func api(t *testing.T, from types.Importer, path string) map[string]string {
	pkg, err := from.Import(path)
	if err != nil {
		t.Fatal(err)
	}
	all := map[string]string{}
	for _, name := range pkg.Scope().Names() {
		object := pkg.Scope().Lookup(name)
		if !object.Exported() {
			continue
		}
		name = path + "." + name
		all[name] = fmt.Sprintf("%T %s", object, spell(object.Type()))
		switch object := object.(type) {
		case *types.Const:
			all[name] += " = " + object.Val().ExactString()
		case *types.TypeName:
			describeType(all, name, object.Type())
		}
	}
	return all
}

func describeType(all map[string]string, name string, t types.Type) {
	all[name] += fmt.Sprint(" comparable: ", types.Comparable(t))
	for prefix, receiver := range map[string]types.Type{".": t, ".*": types.NewPointer(t)} {
		for method := range types.NewMethodSet(receiver).Methods() {
			if method.Obj().Exported() {
				all[name+prefix+method.Obj().Name()] = spell(method.Type())
			}
		}
	}
	switch under := t.Underlying().(type) {
	case *types.Interface:
	case *types.Struct:
		for field := range under.Fields() {
			if field.Exported() {
				all[name+"."+field.Name()] = spell(field.Type())
			}
		}
	default:
		all[name] += " " + spell(under)
	}
}

// spell writes a type without the names of its parameters and results.
func spell(t types.Type) string {
	sig, ok := t.(*types.Signature)
	if !ok {
		return types.TypeString(types.Unalias(t), (*types.Package).Name)
	}
	var parts []string
	for p := range sig.TypeParams().TypeParams() {
		parts = append(parts, spell(p)+" "+spell(p.Constraint()))
	}
	for _, tuple := range []*types.Tuple{sig.Params(), sig.Results()} {
		parts = append(parts, "|")
		for v := range tuple.Variables() {
			parts = append(parts, spell(v.Type()))
		}
	}
	return fmt.Sprintf("func(%s) variadic: %t", strings.Join(parts, " "), sig.Variadic())
}
