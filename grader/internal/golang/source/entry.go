package source

import (
	"go/token"
	"go/types"
	"maps"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// maxErrors bounds the errors of one entry.
const maxErrors = 10

const randPath = "math/rand/v2"

// write is the last stage. It fills in r.
func (r *Prepared) write(p *program) {
	generated, kept := p.newOutput(p.root), map[*decl]bool{}
	r.Funcs, r.Program.Fault = make([]string, len(p.targets)), p.fault()
	for i, t := range p.targets {
		e := p.describe(t)
		if !e.Missing && len(e.Errors) == 0 && r.Program.Fault == (lang.Text{}) {
			name := p.numbered("entry", i)
			if reached := generated.writeTarget(name, t, &e); reached != nil {
				r.Funcs[i], e.Scheduled = name, p.needScheduler(reached)
				maps.Copy(kept, setOf(reached))
			}
		}
		r.Program.Entries = append(r.Program.Entries, e)
	}
	for _, pkg := range p.packages[:len(p.packages)-1] {
		r.Packages = append(r.Packages, protocol.Package{Path: pkg.path, Files: p.emit(kept, p.newOutput(pkg))})
	}
	r.Files = p.emit(kept, generated)
	r.Program.Files, r.Program.Changed, r.Program.Notes = p.report()
	if tests := p.build.Tests; tests != nil {
		r.Disk, r.Dir, r.Program.Rejections = p.disk(), tests.Tested, p.rejections()
	}
}

// writeTarget writes the entry of a target whose code compiles, and completes its description.
// It returns the declarations that the entry needs, or nil if the target cannot be called.
func (o *output) writeTarget(name string, t *target, e *protocol.Entry) []*decl {
	p := o.p
	roots := append([]*decl{t.called}, p.before(t)...)
	if t.Role == protocol.Test {
		o.writeTestEntry(name, t)
		return reach.From(roots, needed)
	}
	c, why := p.prepareCall(t)
	if why != (lang.Text{}) {
		e.Errors = []protocol.Diagnostic{{At: e.At, Message: why}}
		return nil
	}
	if len(c.typeArgs) > 0 {
		roots = append(roots, p.adapters[t.called].header...)
	}
	reached := reach.From(roots, needed)
	e.Signature = o.writeEntry(name, t.Target, c, reached)
	return reached
}

// describe says what became of a target, all but its signature.
func (p *program) describe(t *target) protocol.Entry {
	if t.Role == protocol.Test {
		return p.describeTest(t)
	}
	if t.subject == nil {
		return protocol.Entry{Missing: true, Nearest: p.nearest(t.Func)}
	}
	roots := append([]*decl{t.subject, t.called}, p.before(t)...)
	answer := append([]*decl{t.subject}, t.others...)
	e := protocol.Entry{
		Errors:    p.diagnose(roots, t.subject),
		Recursive: p.recursive(reach.From(answer, mayRun)),
	}
	// Code taken from the reference may meet a rule for the student, as by being
	// recursive, but what it uses must never count against them.
	e.Uses, e.Random = p.uses(reach.From(answer, mayRunOutsideReference))
	called := reach.From(append(answer, t.called), mayRunOutsideReference)
	e.Writes, e.LargeConstant = p.writes(called), hasLargeConstant(called)
	e.Reaches = p.othersAmong(t, reach.From(roots, mayRunOutsideReference), true)
	e.Calls = p.othersAmong(t, reach.From(roots, func(d *decl) []*decl {
		if d.graded != "" && d != t.subject {
			return nil
		}
		return mayRunOutsideReference(d)
	}), false)
	if t.Role == protocol.Expression {
		return e
	}
	if t.Func == "main" {
		e.Doubt = p.doubt
	}
	e.At = t.subject.symbols[0].position()
	e.Stub = t.subject.file.origin == fromStudent && t.subject.bridge == nil && p.isStub(t.subject)
	if t.called == nil {
		e.Errors = append(e.Errors, protocol.Diagnostic{At: e.At, Message: lang.T("the driver has no function %s", "le pilote n'a pas de fonction %s", t.Via)})
	} else {
		e.Spelling = t.called.symbols[0].fullName()
	}
	return e
}

// othersAmong names the graded functions, but for the target's, that are among decls or that
// they call and lack. What those others lack themselves counts only if through is set.
func (p *program) othersAmong(t *target, decls []*decl, through bool) (names []string) {
	found := map[string]bool{}
	for _, d := range decls {
		if found[d.graded] = true; through || d.graded == "" || d == t.subject {
			for _, name := range d.missing {
				found[name] = true
			}
		}
	}
	for _, name := range p.build.Graded {
		if found[name] && name != t.Func {
			names, found[name] = append(names, name), false
		}
	}
	return names
}

// nearest returns a function of the student's that may be name, misspelt or on the wrong receiver.
func (sel *selection) nearest(name string) string {
	var full, short []string
	for _, f := range sel.ranked {
		for _, d := range f.decls {
			if d.tok != token.FUNC || !f.primary || d.isInit() {
				continue
			}
			if s := d.symbols[0]; s.name != "main" && sel.gradedAs(s.fullName()) == "" && sel.starter.function(s.fullName()) == nil {
				full, short = append(full, s.fullName()), append(short, s.name)
			}
		}
	}
	_, bare := splitName(name)
	if i := slices.Index(short, Nearest(bare, short)); i >= 0 {
		return full[i]
	}
	return ""
}

// prepareCall returns how to call a target whose code compiles, or why it cannot be.
func (p *program) prepareCall(t *target) (callee, lang.Text) {
	if t.Role == protocol.Expression {
		return p.expressionCallee(t.subject), lang.Text{}
	}
	var like *types.Signature
	if adapter := p.adapters[t.called]; adapter != nil && adapter.headerCompiles() {
		like = signatureOf(adapter)
	}
	c, ok := p.calleeOf(t.called, like)
	name := t.called.symbols[0].fullName()
	if !ok {
		return c, cannotInstantiate(name)
	}
	c.sig = promoted(c, t.receiver)
	params, results := paramsOf(c.sig), typesOf(c.sig.Results())
	switch {
	case t.Role == protocol.Generator && (len(params) != 2 || c.sig.Variadic() ||
		types.Unalias(params[0]).String() != "*"+randPath+".Rand" || !types.Identical(params[1], types.Typ[types.Int])):
		return c, lang.T("the generator %s must take (r *rand.Rand, size int), with math/rand/v2",
			"le générateur %s doit prendre (r *rand.Rand, size int), avec math/rand/v2", name)
	case t.Role == protocol.Checker && (len(results) != 1 || !types.Identical(results[0], errorType)):
		return c, lang.T("the checker %s must return an error and nothing else",
			"le vérificateur %s doit renvoyer une valeur de type error, et rien d'autre", name)
	}
	return c, lang.Text{}
}

// paramsOf returns the types of a function's parameters, after that of its receiver.
func paramsOf(sig *types.Signature) []types.Type {
	params := typesOf(sig.Params())
	if sig.Recv() != nil {
		params = slices.Insert(params, 0, sig.Recv().Type())
	}
	return params
}

// writeEntry writes the function that runs a target, and returns the shapes of
// what it takes and gives. That function first resets the variables in reached.
func (o *output) writeEntry(name string, target protocol.Target, c callee, reached []*decl) value.Signature {
	b, role := &body{output: o}, target.Role
	b.printf("func %s() {\n", name)
	b.writeFreshStart(o.p.packagesFor(reached), reached)
	params := paramsOf(c.sig)
	if role == protocol.Generator {
		params[0] = types.Typ[types.Int]
	}
	args := b.declare(params...)
	b.callGlue("Args", args...)
	if role == protocol.Generator {
		source := b.fresh(params[:1])[0]
		b.printf("%s := %s.New(%[2]s.NewPCG(uint64(%s), uint64(%s)))\n", source.name, b.qualifier(randPath), args[0].name, args[1].name)
		args[0] = source
	}
	results := b.call(c, args, true)
	if role == protocol.Checker {
		results = b.verdict(results[0])
	}
	if role == protocol.Function {
		b.observe(target, args, results, reached)
	}
	b.callGlue("Return", results...)
	b.printf("}\n")

	sig := value.Signature{Variadic: c.sig.Variadic()}
	for _, t := range params {
		sig.Params = append(sig.Params, o.shapeOf(t))
	}
	for _, v := range results {
		sig.Results = append(sig.Results, o.shapeOf(v.typ))
	}
	return sig
}

// verdict turns a checker's error into the results that protocol.Checker describes.
func (b *body) verdict(err variable) []variable {
	text, number := types.Typ[types.String], types.Typ[types.Int]
	vars := b.declare(types.Typ[types.Bool], text, text, number, number, text, types.Typ[types.Bool])
	b.printf(`if %[2]s = %[1]s == nil; !%[2]s {
%[3]s = %[1]s.Error()
%[4]s = %[3]s
if e, ok := %[1]s.(interface{ English() string }); ok { %[4]s = e.English() }
if e, ok := %[1]s.(interface{ Wall() (int, int, string) }); ok { %[5]s = e.Wall() }
if e, ok := %[1]s.(interface{ Undecided() bool }); ok { %[6]s = e.Undecided() }
}
`, err.name, vars[0].name, vars[1].name, vars[2].name, list("", vars[3:6]), vars[6].name)
	return vars
}
