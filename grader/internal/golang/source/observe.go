package source

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// observe writes the code that fills in a [protocol.Observed], unless there can be nothing in it.
func (b *body) observe(target protocol.Target, args, results []variable, reached []*decl) {
	failure := slices.IndexFunc(results, func(v variable) bool { return types.Identical(v.typ, errorType) })
	wantsCauses := target.Causes && failure >= 0
	if !wantsCauses && !slices.ContainsFunc(args, func(v variable) bool { return sharesMemory(v.typ) }) {
		return
	}
	causes := b.declare(types.NewSlice(types.Typ[types.String]))[0]
	if wantsCauses {
		b.listCauses(causes, results[failure], reached)
	}
	b.callGlue("Observe", append([]variable{causes}, args...)...)
}

func (b *body) listCauses(causes, err variable, reached []*decl) {
	errors, inner := b.qualifier("errors"), b.fresh([]types.Type{errorType})[0]
	b.printf(`if %[1]s != nil {
%[2]s := %[1]s
for %[4]s.Unwrap(%[2]s) != nil { %[2]s = %[4]s.Unwrap(%[2]s) }
%[3]s = append(%[3]s, %[2]s.Error())
`, err.name, inner.name, causes.name, errors)
	for _, d := range reached {
		for _, s := range d.symbols {
			if d.tok == token.VAR && s.name != "_" && (d.file.pkg == b.pkg || token.IsExported(s.final)) && types.AssignableTo(s.object.Type(), errorType) {
				b.printf("if %s.Is(%s, %s) { %s = append(%[4]s, %[5]q) }\n", errors, err.name, b.nameOf(s), causes.name, Key(s.name))
			}
		}
	}
	b.printf("}\n")
}
