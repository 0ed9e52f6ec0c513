package normal

import (
	"go/ast"
	"go/token"
	"slices"
)

// control walks a loop or a choice.
func (b *builder) control(s ast.Stmt) (leaves bool) {
	defer func(outer *scope) { b.scope = outer }(b.scope)
	switch s := s.(type) {
	case *ast.ForStmt:
		b.statement(s.Init)
		b.loop(s)
	case *ast.RangeStmt:
		b.loopOver(s)
	case *ast.IfStmt:
		b.statement(s.Init)
		return b.choose([]branch{{b.expr(s.Cond), s.Body.List}}, []ast.Stmt{s.Else})
	case *ast.SwitchStmt:
		b.statement(s.Init)
		if s.Tag == nil {
			return b.cases(s.Body, b.node(s, opTrue))
		}
		return b.cases(s.Body, b.expr(s.Tag))
	case *ast.TypeSwitchStmt:
		b.statement(s.Init)
		b.statement(s.Assign)
		return b.cases(s.Body, b.node(s, "type"))
	case *ast.SelectStmt:
		var branches []branch
		for _, clause := range s.Body.List {
			if clause, ok := clause.(*ast.CommClause); ok {
				branches = append(branches, branch{b.node(clause, "select"), append([]ast.Stmt{clause.Comm}, clause.Body...)})
			}
		}
		b.choose(branches, nil)
	}
	return false
}

func (b *builder) loop(s *ast.ForStmt) {
	defer func(outer *guard) { b.under = outer }(b.under)
	if s.Cond == nil {
		b.assume(b.node(s, opTrue))
	} else {
		b.assume(b.expr(s.Cond))
	}
	inside := b.under
	b.block(s.Body.List)
	b.under = inside
	b.statement(s.Post)
}

// loopOver walks a range as the loop that counts from 0, whatever it ranges over.
func (b *builder) loopOver(s *ast.RangeStmt) {
	defer func(outer *guard) { b.under = outer }(b.under)
	over, counter := b.expr(s.X), b.newCell(s, b.number(s, 0))
	i := b.read(counter)
	b.assume(b.node(s, opLess, i, over))
	b.set(s, counter, b.node(s, opAdd, i, b.number(s, 1)))
	if key, ok := s.Key.(*ast.Ident); ok {
		b.bind(key.Name, counter)
	}
	if value, ok := s.Value.(*ast.Ident); ok {
		b.bind(value.Name, b.newCell(s, b.node(s, "index", over, i)))
	}
	b.block(s.Body.List)
}

// A branch is taken if its test holds, and no earlier one's does.
type branch struct {
	test *node
	body []ast.Stmt
}

func (b *builder) cases(body *ast.BlockStmt, tag *node) (leaves bool) {
	var branches []branch
	var otherwise []ast.Stmt
	for _, clause := range body.List {
		clause, ok := clause.(*ast.CaseClause)
		if !ok {
			continue
		}
		list := slices.DeleteFunc(slices.Clone(clause.Body), func(s ast.Stmt) bool {
			jump, ok := s.(*ast.BranchStmt)
			return ok && jump.Tok == token.BREAK && jump.Label == nil
		})
		if clause.List == nil {
			otherwise = list
			continue
		}
		test := b.node(clause, opOr)
		for _, value := range clause.List {
			test.kids = append(test.kids, b.node(value, opEqual, tag, b.expr(value)))
		}
		branches = append(branches, branch{test, list})
	}
	return b.choose(branches, otherwise)
}

// choose walks a chain of ifs. If only one branch reaches its end, what follows is part of that branch.
func (b *builder) choose(branches []branch, otherwise []ast.Stmt) (leaves bool) {
	before := b.under
	var ends []*guard
	walk := func(body []ast.Stmt) {
		if !b.block(body) {
			ends = append(ends, b.under)
		}
	}
	for _, each := range branches {
		untaken := b.under
		b.assume(each.test)
		walk(each.body)
		b.under = &guard{each.test.derive(opNot, each.test), untaken}
	}
	walk(otherwise)
	if b.under = before; len(ends) == 1 {
		b.under = ends[0]
	}
	return len(ends) == 0
}
