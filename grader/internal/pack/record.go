package pack

import (
	"context"
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/plan"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// record adds to a table what a call gives on each case of a test.
func (p *checkerPacker) record(ctx context.Context, recorded recording, call solutionCall, t *plan.Test) error {
	name := call.callee.Name.Name
	header, recorder := p.recorderOf(call.callee)
	target := protocol.Target{Role: protocol.Function, Func: recordedPrefix + name}
	oracle, err := plan.Interpret(ctx, p.exercise, p.start, p.exercise.Reference+recorder, target)
	if err != nil {
		return err
	}
	defer oracle.Close()
	rows := slices.Clone(recorded[name].rows)
	for _, c := range t.Cases {
		if !t.IsChecked(c) {
			continue
		}
		in := engine.Input{Seed: c.Seed}
		for _, i := range call.args {
			in.Args = append(in.Args, c.CheckArgs[i])
		}
		row, err := recordCall(ctx, oracle, target, in)
		if errors.Is(err, errChangesArguments) {
			return exercise.Fault{Text: lang.T("it calls %s, which changes its arguments", "il appelle %s, qui modifie ses arguments", name)}
		} else if err != nil {
			return err
		}
		if !slices.Contains(rows, row) {
			rows = append(rows, row)
		}
	}
	recorded[name] = table{header, rows}
	return nil
}

// recorderOf writes a function that calls f, then returns the arguments and the
// results. header is f's signature, with the same names for the parameters.
func (p *checkerPacker) recorderOf(f *ast.FuncDecl) (header, recorder string) {
	list := func(tuple *types.Tuple, prefix string) (names, typeNames []string) {
		for i := range tuple.Len() {
			names = append(names, fmt.Sprint(prefix, i))
			typeNames = append(typeNames, types.TypeString(tuple.At(i).Type(), func(pkg *types.Package) string {
				return strings.TrimPrefix(pkg.Name(), "main")
			}))
		}
		return names, typeNames
	}
	join := func(lists ...[]string) string { return strings.Join(slices.Concat(lists...), ", ") }
	args, argTypes := list(p.signatureOf(f).Params(), "arg")
	results, resultTypes := list(p.signatureOf(f).Results(), "result")
	params := make([]string, len(args))
	for i := range args {
		params[i] = args[i] + " " + argTypes[i]
	}
	return fmt.Sprintf("(%s) (%s)", join(params), join(resultTypes)),
		fmt.Sprintf("\nfunc %s%s(%s) (%s) {\n%s := %[2]s(%[6]s)\nreturn %[7]s\n}\n",
			recordedPrefix, f.Name.Name, join(params), join(argTypes, resultTypes), join(results), join(args), join(args, results))
}

var errChangesArguments = errors.New("the call changes its arguments")

// recordCall runs a recorder, and writes the row of a table that gives the same results.
func recordCall(ctx context.Context, oracle plan.Oracle, target protocol.Target, in engine.Input) (row string, err error) {
	signature := oracle.Signature(target)
	if in.Args, err = value.FitAll(signature.Params, in.Args); err != nil {
		return "", exercise.Fault{Text: lang.Of(err)}
	}
	outcome, err := oracle.Call(ctx, target, in)
	if err != nil {
		return "", err
	}
	after, err := value.FitAll(signature.Results, outcome.Results)
	if err != nil {
		return "", exercise.Fault{Text: lang.Of(err)}
	}
	var conditions, results []string
	for i, v := range after {
		switch shape := signature.Results[i]; {
		case i >= len(in.Args):
			results = append(results, shape.Literal(v))
		case !value.Equal(v, in.Args[i]):
			return "", errChangesArguments
		default:
			conditions = append(conditions, fmt.Sprintf("reflect.DeepEqual(arg%d, (%s)(%s))", i, shape.Name, shape.Literal(v)))
		}
	}
	if len(conditions) == 0 {
		conditions = []string{"true"}
	}
	return fmt.Sprintf("if %s {\nreturn %s\n}\n", strings.Join(conditions, " && "), strings.Join(results, ", ")), nil
}
