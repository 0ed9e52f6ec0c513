package pack

import (
	"context"
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/golang/outline"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/lang"
)

// A checker goes into a pack with the helpers that it reaches, but never with a
// function of the solution. Where it calls one on the case's own arguments, the
// call cannot depend on a student's answer, so it is made now, and the pack gets a
// table of the answers in that function's place.

// recordedPrefix starts the name of the table that stands for a function of the solution.
const recordedPrefix = "recorded_"

// A checkerPacker gathers what the checkers of a pack's tests need.
type checkerPacker struct {
	*outline.Outline // of the reference
	exercise         *exercise.Exercise
	start            engine.Start
	solution         outline.Selection // the code that graded functions reach, unless the starter gives it
	selected         outline.Selection
	recording        recording
}

// A recording holds the table for each function of the solution that checkers call.
type recording map[string]table

type table struct {
	header string   // what follows the function's name
	rows   []string // an if statement for each call
}

// A solutionCall is a checker's call to a function of the solution.
type solutionCall struct {
	callee *ast.FuncDecl
	args   []int // each is that argument of the case
}

func newCheckerPacker(whole *plan.Plan) (*checkerPacker, error) {
	e := whole.Exercise
	o, err := outline.New(e.Path(exercise.ReferenceFile), e.Reference, e.Driver, e.Starter)
	if err != nil {
		return nil, err
	}
	graded, starter := e.Graded(), source.Declared(e.Starter)
	solution := o.Reach(o.Functions(graded...), nil, nil)
	maps.DeleteFunc(solution, func(part ast.Decl, _ bool) bool {
		if f, ok := part.(*ast.FuncDecl); ok {
			return f.Name.Name == "init" || source.HasName(starter, outline.FuncName(f)) && !source.HasName(graded, outline.FuncName(f))
		}
		return !holdsFunction(part)
	})
	return &checkerPacker{Outline: o, exercise: e, start: whole.Start, solution: solution, selected: outline.Selection{}, recording: recording{}}, nil
}

func holdsFunction(part ast.Decl) bool {
	for n := range ast.Preorder(part) {
		if _, ok := n.(*ast.FuncLit); ok {
			return true
		}
	}
	return false
}

// add takes in the checker of a test. Its error is a fault if that checker cannot be packed.
func (p *checkerPacker) add(ctx context.Context, t *plan.Test) error {
	roots := p.Functions(t.Check.Text)
	selected := p.Reach(roots, p.solution, outline.LibraryMethods())
	recorded := maps.Clone(p.recording)
	if slices.ContainsFunc(roots, func(root ast.Decl) bool { return p.solution[root] }) {
		return exercise.Fault{Text: lang.T("it is part of the solution", "il fait partie de la solution")}
	}
	for _, part := range p.Parts {
		if !selected[part] {
			continue
		}
		calls, err := p.solutionCalls(part, p.caseParams(part, roots, t))
		if err != nil {
			return err
		}
		for _, call := range calls {
			if err := p.record(ctx, recorded, call, t); err != nil {
				return err
			}
			for _, id := range outline.IdentsIn(call.callee.Type) { // the table has the same types
				maps.Copy(selected, p.Reach([]ast.Decl{p.PartOf(id)}, p.solution, nil))
			}
		}
	}
	maps.Copy(selected, p.selected)
	if err := p.try(ctx, selected, recorded, t); err != nil {
		return err
	}
	p.selected, p.recording = selected, recorded
	return nil
}

// caseParams lists the parameters through which a part gets the case's arguments.
func (p *checkerPacker) caseParams(part ast.Decl, roots []ast.Decl, t *plan.Test) []*types.Var {
	f, ok := part.(*ast.FuncDecl)
	if !ok || !slices.Contains(roots, part) {
		return nil
	}
	params := slices.Collect(p.signatureOf(f).Params().Variables())
	params = params[:min(len(params), len(t.Checker.Params))]
	for n := range ast.Preorder(f) {
		if assignment, ok := n.(*ast.AssignStmt); ok {
			for i, param := range params {
				if slices.ContainsFunc(assignment.Lhs, func(target ast.Expr) bool { return p.variableOf(target) == param }) {
					params[i] = new(types.Var) // it may now hold anything
				}
			}
		}
	}
	return params
}

// variableOf returns nil unless the expression is just the name of a variable.
func (p *checkerPacker) variableOf(expr ast.Expr) *types.Var {
	id, _ := expr.(*ast.Ident)
	variable, _ := p.Info.Uses[id].(*types.Var)
	return variable
}

func (p *checkerPacker) signatureOf(f *ast.FuncDecl) *types.Signature {
	if object, ok := p.Info.Defs[f.Name].(*types.Func); ok {
		return object.Signature()
	}
	return new(types.Signature)
}

// solutionCalls finds a part's uses of the solution, which must all be calls on params alone.
func (p *checkerPacker) solutionCalls(part ast.Decl, params []*types.Var) ([]solutionCall, error) {
	var calls []solutionCall
	var recordable []ast.Expr
	for n := range ast.Preorder(part) {
		switch n := n.(type) {
		case *ast.CallExpr:
			if call, ok := p.asSolutionCall(n, params); ok {
				calls, recordable = append(calls, call), append(recordable, n.Fun)
			}
		case *ast.Ident:
			if p.solution[p.PartOf(n)] && !slices.Contains(recordable, ast.Expr(n)) {
				return nil, exercise.Fault{Text: lang.T("it uses %s, which is part of the solution, other than by calling it on the case's arguments (line %d)",
					"il utilise %s, qui fait partie de la solution, autrement qu'en l'appelant sur les arguments du cas (ligne %d)",
					n.Name, p.File.Fset.Position(n.Pos()).Line)}
			}
		}
	}
	return calls, nil
}

func (p *checkerPacker) asSolutionCall(n *ast.CallExpr, params []*types.Var) (call solutionCall, ok bool) {
	name, _ := n.Fun.(*ast.Ident)
	if call.callee, ok = p.PartOf(name).(*ast.FuncDecl); !ok || !p.solution[call.callee] {
		return call, false
	}
	for _, arg := range n.Args {
		call.args = append(call.args, slices.Index(params, p.variableOf(arg)))
	}
	signature := p.signatureOf(call.callee)
	return call, !slices.Contains(call.args, -1) && !signature.Variadic() && signature.TypeParams().Len() == 0 && signature.Results().Len() > 0
}

// try makes sure that a checker, once packed, still accepts the reference's answers.
func (p *checkerPacker) try(ctx context.Context, selected outline.Selection, recorded recording, t *plan.Test) error {
	text, err := p.write(selected, recorded)
	if err != nil {
		return err
	}
	oracle, err := plan.Interpret(ctx, p.exercise, p.start, text, t.Checker.Target)
	if err == nil {
		defer oracle.Close()
		packed := *t
		packed.Checker = &plan.Checker{Oracle: oracle, Target: t.Checker.Target, Params: t.Checker.Params, Results: t.Checker.Results}
		for _, c := range t.Cases {
			if err == nil && t.IsChecked(c) {
				err = packed.Accepts(ctx, t.At, c, t.Answer(c.Want, c.Effects), lang.Text{})
			}
		}
	}
	if err != nil && ctx.Err() == nil {
		return exercise.Fault{Text: lang.T("it does not work without the rest of the exercise", "il ne fonctionne pas sans le reste de l'exercice")}
	}
	return err
}

// write gives the file of checkers, in which the tables stand for the solution.
func (p *checkerPacker) write(selected outline.Selection, recorded recording) (string, error) {
	for part := range selected {
		for _, id := range outline.IdentsIn(part) {
			if p.solution[p.PartOf(id)] {
				defer func(name string) { id.Name = name }(id.Name)
				id.Name = recordedPrefix + id.Name
			}
		}
	}
	var tables strings.Builder
	for _, name := range slices.Sorted(maps.Keys(recorded)) {
		fmt.Fprintf(&tables, "func %s%s%s {\n%spanic(\"no answer was recorded for this call\")\n}\n\n",
			recordedPrefix, name, recorded[name].header, strings.Join(recorded[name].rows, ""))
	}
	imports := slices.DeleteFunc([]string{"errors", "math", "reflect"}, func(path string) bool { // all that a literal or a row may use
		return !strings.Contains(tables.String(), path+".")
	})
	return p.Excerpt(selected, tables.String(), imports...)
}
