package lower

// A table is a large composite literal that holds only constants. go/ssa would give each
// item a few instructions, and yaegi some kilobytes. So a call takes the table's place
// in the syntax, and the host fills in the result from data.

import (
	"go/ast"
	"go/constant"
	"go/token"
	"go/types"
	"reflect"
	"slices"

	"golang.org/x/tools/go/ast/astutil"
	"golang.org/x/tools/go/ssa"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/value"
)

const (
	// A literal of fewer items is lowered as it stands.
	leastItems = 16
	// So is one with an index or a length above both maxIndex and its number of elements, which is mostly zeros.
	maxIndex = 1 << 12
)

// A table holds the value of a literal, and how many items that has at all levels.
type table struct {
	value value.Value
	items int
}

// extractTables takes the tables out of a package, and appends them to others. Each
// becomes the call of a constant, which is its index in the result.
func extractTables(pkg *library.Package, tables []table) []table {
	calls := map[ast.Node]ast.Expr{}
	addressed := map[ast.Expr]bool{}
	for _, file := range pkg.Files {
		ast.Inspect(file, func(node ast.Node) bool {
			e, ok := node.(ast.Expr)
			if !ok || literalIn(e) == nil || addressed[e] {
				return true
			}
			addressed[literalIn(e)] = true // a call has no address
			reader := tableReader{info: pkg.Info}
			v, ok := reader.read(e, pkg.Info.TypeOf(e))
			if !ok || reader.items < leastItems {
				return true
			}
			calls[e], tables = tableCall(pkg.Info, e, len(tables)), append(tables, table{v, reader.items})
			return false
		})
	}
	if len(calls) > 0 {
		substitute(pkg, calls)
	}
	return tables
}

// literalIn returns the literal of T{...} or &T{...}, or nil.
func literalIn(e ast.Expr) *ast.CompositeLit {
	if address, ok := e.(*ast.UnaryExpr); ok && address.Op == token.AND {
		e = ast.Unparen(address.X)
	}
	literal, _ := e.(*ast.CompositeLit)
	return literal
}

func tableCall(info *types.Info, e ast.Expr, index int) ast.Expr {
	t := info.TypeOf(e)
	results := types.NewTuple(types.NewParam(token.NoPos, nil, "", t))
	call := &ast.CallExpr{Fun: &ast.BasicLit{ValuePos: e.Pos(), Kind: token.INT}, Lparen: e.Pos(), Rparen: e.End() - 1}
	info.Types[call.Fun] = types.TypeAndValue{Type: types.NewSignatureType(nil, nil, nil, nil, results, false), Value: constant.MakeInt64(int64(index))}
	info.Types[call] = types.TypeAndValue{Type: t}
	return call
}

func substitute(pkg *library.Package, calls map[ast.Node]ast.Expr) {
	for _, file := range pkg.Files {
		astutil.Apply(file, func(c *astutil.Cursor) bool {
			call := calls[c.Node()]
			if call != nil {
				c.Replace(call)
			}
			return call == nil
		}, nil)
	}
	for _, initialiser := range pkg.Info.InitOrder {
		if call := calls[initialiser.Rhs]; call != nil {
			initialiser.Rhs = call
		}
	}
}

// fillTable writes a call that stands for a table, and reports whether it is one.
func (f *function) fillTable(instr *ssa.Call) bool {
	index, ok := instr.Call.Value.(*ssa.Const)
	if !ok || index.Value == nil {
		return false
	}
	i, _ := constant.Int64Val(index.Value)
	f.storableRepr(instr.Type())
	f.callHost(f.m.Fill(f.typeOf(instr.Type()), f.tables[i].value, f.tables[i].items, f.pos))
	f.readResults(instr)
	return true
}

// A tableReader turns constant expressions into values.
type tableReader struct {
	info  *types.Info
	items int
}

// read returns the value that e gives a variable of type t, or false if that is not constant.
func (r *tableReader) read(e ast.Expr, t types.Type) (value.Value, bool) {
	r.items++
	if pointer, ok := t.Underlying().(*types.Pointer); ok {
		t = pointer.Elem()
	}
	literal := literalIn(e)
	if literal == nil {
		return r.scalar(r.info.Types[e], t)
	}
	switch t := t.Underlying().(type) {
	case *types.Slice:
		return r.list(literal, t.Elem())
	case *types.Array:
		if t.Len() <= int64(max(maxIndex, len(literal.Elts))) {
			return r.list(literal, t.Elem())
		}
	case *types.Map:
		return r.entries(literal, t)
	case *types.Struct:
		return r.fields(literal, t)
	}
	return value.Value{}, false
}

func (r *tableReader) scalar(c types.TypeAndValue, t types.Type) (value.Value, bool) {
	if c.Value == nil || !is(t, types.IsConstType) || is(t, types.IsComplex) {
		return value.Value{}, c.IsNil()
	}
	v := reflect.New(reprOf(t)).Elem()
	setConstant(v, c.Value)
	read, err := value.Read(v)
	return read, err == nil
}

func (r *tableReader) list(literal *ast.CompositeLit, elem types.Type) (value.Value, bool) {
	items, next := make([]value.Value, 0, len(literal.Elts)), 0
	for _, e := range literal.Elts {
		if pair, ok := e.(*ast.KeyValueExpr); ok {
			index, _ := constant.Int64Val(constant.ToInt(r.info.Types[pair.Key].Value))
			if index > int64(max(maxIndex, len(literal.Elts))) {
				return value.Value{}, false
			}
			next, e = int(index), pair.Value
		}
		item, ok := r.read(e, elem)
		if !ok {
			return value.Value{}, false
		}
		items = append(items, make([]value.Value, max(next+1-len(items), 0))...)
		items[next], next = item, next+1
	}
	return value.Value{Kind: value.List, Items: items}, true
}

func (r *tableReader) entries(literal *ast.CompositeLit, t *types.Map) (value.Value, bool) {
	all := value.Value{Kind: value.Map}
	for _, e := range literal.Elts {
		pair := e.(*ast.KeyValueExpr)
		key, keyOK := r.read(pair.Key, t.Key())
		elem, elemOK := r.read(pair.Value, t.Elem())
		if !keyOK || !elemOK {
			return value.Value{}, false
		}
		all.Items = append(all.Items, key, elem)
	}
	return all, true
}

func (r *tableReader) fields(literal *ast.CompositeLit, t *types.Struct) (value.Value, bool) {
	items := make([]value.Value, t.NumFields())
	for i, e := range literal.Elts {
		if pair, ok := e.(*ast.KeyValueExpr); ok {
			named := func(field *types.Var) bool { return field.Name() == pair.Key.(*ast.Ident).Name }
			i, e = slices.IndexFunc(slices.Collect(t.Fields()), named), pair.Value
		}
		if i < 0 || t.Field(i).Name() == "_" {
			return value.Value{}, false
		}
		var ok bool
		if items[i], ok = r.read(e, t.Field(i).Type()); !ok {
			return value.Value{}, false
		}
	}
	return value.Value{Kind: value.Struct, Items: items}, true
}
