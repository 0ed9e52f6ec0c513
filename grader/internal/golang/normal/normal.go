// Package normal gives a function a form that the usual disguises of a copy do not change.
//
// The form is a graph of values, with no names and no order of statements. There are four stages.
//
//  1. Build (statement.go, expression.go, call.go) walks the function, and each helper at the
//     place of its call. Every loop becomes a test and a body, and every switch a chain of ifs.
//     A statement only remembers its guards, the tests that lead to it, so an early return
//     and an else come to the same.
//  2. Simplify (simplify.go) puts its value in the place of a variable that is set once,
//     works out constants, and writes each comparison in one way.
//  3. Gather (fragment.go) starts from what the function returns and does, and keeps only the nodes
//     that this needs. Dead code is never reached.
//  4. Each node that is left gives fragments: a hash of it with its operands, another with
//     their operands too, and so on. A small change thus spoils only the fragments around it.
//
// No types are needed, so code that does not compile has a form too. The form is only for
// comparing: two functions that have the same one need not do the same thing.
package normal

import (
	"go/ast"
	"go/token"
	"path"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// A Task is what an exercise asks for and what it gives. It is safe for concurrent use.
type Task struct {
	build protocol.Build
	asked map[string]bool // by source.Key
	given *Program
}

// NewTask takes a build whose Files are the given code, and whose Graded are the functions
// to write. A name without a type also stands for the methods of that name.
func NewTask(b protocol.Build) *Task {
	t := &Task{build: b, asked: map[string]bool{}, given: &Program{}}
	for _, name := range b.Graded {
		t.asked[source.Key(name)] = true
	}
	t.given = t.Read(b.Files)
	for _, d := range t.given.all {
		t.given.isGiven[d] = true
	}
	return t
}

// GivenFragments returns those of all the given functions.
func (t *Task) GivenFragments() (found []Fragment) {
	for _, d := range t.given.all {
		if d.Func != nil {
			b := t.given.newBuilder()
			b.enter(d)
			found = append(found, fragments(b.effects)...)
		}
	}
	return found
}

// A Program is one author's declarations, and then the given ones.
type Program struct {
	task    *Task
	all     []*source.Declaration
	named   map[string][]*source.Declaration // a method is under ".method"
	fields  map[string]ast.Expr              // the type of each field of its structs
	isGiven map[*source.Declaration]bool     // it is the exercise's, or an unchanged copy
}

// Read takes any text.
func (t *Task) Read(files []protocol.File) *Program {
	b := t.build
	b.Files = files
	p := &Program{task: t, named: map[string][]*source.Declaration{}, fields: map[string]ast.Expr{}, isGiven: map[*source.Declaration]bool{}}
	p.all = slices.Concat(source.Declarations(b), t.given.all)
	for _, d := range p.all {
		name := d.Name[max(0, strings.IndexByte(d.Name, '.')):]
		p.named[name] = append(p.named[name], d)
		p.isGiven[d] = slices.ContainsFunc(t.given.named[name], func(given *source.Declaration) bool {
			return given.Text() == d.Text() || source.Alike(given.Text(), d.Text())
		})
		if d.Kind == token.TYPE && d.Type != nil {
			p.noteFields(d.Type)
		}
	}
	return p
}

func (p *Program) noteFields(t ast.Expr) {
	for n := range ast.Preorder(t) {
		if s, ok := n.(*ast.StructType); ok {
			for _, field := range s.Fields.List {
				for _, name := range field.Names {
					p.fields[name.Name] = field.Type
				}
			}
		}
	}
}

// A Form is what is left of a function and of its helpers.
type Form struct {
	Fragments []Fragment
	// Code holds the function, and then the other declarations that gave a fragment.
	Code []*source.Declaration
}

// A Fragment is a small piece of a Form. Several may have the same hash.
type Fragment struct {
	Hash   uint64
	Kind   uint64 // the same for fragments that differ only in their constants
	In     *source.Declaration
	Offset int // in the file
}

// Form returns that of one of the task's functions. It is empty if the author has not written it.
func (p *Program) Form(name string) Form {
	b := p.newBuilder()
	var form Form
	for _, d := range p.all {
		isOlder := func(taken *source.Declaration) bool { return taken.Name == d.Name && taken.Package == d.Package }
		if d.Func != nil && answers(d, name) && !p.isGiven[d] && !slices.ContainsFunc(form.Code, isOlder) {
			form.Code = append(form.Code, d)
			b.enter(d)
		}
	}
	form.Fragments = fragments(b.effects)
	for _, f := range form.Fragments {
		if !slices.Contains(form.Code, f.In) && !p.isGiven[f.In] {
			form.Code = append(form.Code, f.In)
		}
	}
	return form
}

// answers reports whether a function is the one of that name.
func answers(d *source.Declaration, name string) bool {
	return source.Key(d.Name) == source.Key(name) || source.Key(d.Func.Name.Name) == source.Key(name)
}

// isHelper reports whether a function is the author's own idea, and so is part of its callers.
func (p *Program) isHelper(d *source.Declaration) bool {
	return d.Func != nil && !p.isGiven[d] && !p.task.asked[source.Key(d.Name)] && !p.task.asked[source.Key(d.Func.Name.Name)]
}

// find returns what a name stands for in a declaration, or nil: the nearest of that name.
func (p *Program) find(name string, from *source.Declaration) *source.Declaration {
	all := p.named[name]
	for _, isNear := range []func(*source.Declaration) bool{
		func(d *source.Declaration) bool { return d.File == from.File },
		func(d *source.Declaration) bool { return path.Dir(d.File.Name) == path.Dir(from.File.Name) },
		func(d *source.Declaration) bool { return true },
	} {
		if i := slices.IndexFunc(all, isNear); i >= 0 {
			return all[i]
		}
	}
	return nil
}

// findIn returns a member of one of the program's own packages, or nil.
func (p *Program) findIn(pkg, name string) *source.Declaration {
	for _, d := range p.named[name] {
		if d.Package == pkg {
			return d
		}
	}
	return nil
}
