package source

import (
	"go/token"
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/library"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/internal/value"
	"github.com/bareme/bareme/grader/lang"
)

// options are the choices that only a first analysis can show to be needed.
type options struct {
	standard map[string]bool // replaced functions that take the starter's signature
	borrow   bool            // a file's min or copy is another file's, not Go's
}

// A program is one analysis of a Build.
type program struct {
	options
	namer
	build    protocol.Build
	fset     *token.FileSet
	importer *library.Importer
	fault    lang.Text

	files                      []*file // all, in order of origin
	reference, starter, driver *file
	students                   []*file
	targets                    []*target
	fields                     map[string]bool // the names of every struct's

	// Set by choosing and linking.
	ranked      []*file            // students, the best first
	chosen      map[string]*decl   // by the name that the build uses
	choices     []choice           // to be noted
	scope       map[string]*symbol // the student's names, and those of supplied code
	keys        map[string]*symbol // the student's, by Key
	methods     map[string]*decl   // by methodID
	dropped     map[*decl]bool     // replaced along with their signatures
	bridges     []*decl            // those with a header that is not the student's
	adapters    map[*decl]*decl    // by the function that they call
	couldBorrow bool               // options.borrow would change something

	// Set by checking.
	decls        []*decl // those checked, in order
	pkg          *types.Package
	info         *types.Info
	owners       map[types.Object]*decl
	unparsed     map[string][]*decl // those without a node, by final name
	misfits      []string           // replaced functions that cannot keep the student's signature
	inits        []*decl            // those that count
	used         map[*decl]bool     // what a graded function or a target may reach
	initialisers []initialiser
	shapes       map[string]*value.Shape
}

func (r *Prepared) analyse(b protocol.Build, opts options) *program {
	p := &program{
		options: opts, namer: newNamer(b), build: b, fset: r.fset, importer: r.importer,
		fields: map[string]bool{}, chosen: map[string]*decl{}, scope: map[string]*symbol{},
		methods: map[string]*decl{}, dropped: map[*decl]bool{}, adapters: map[*decl]*decl{},
		shapes: map[string]*value.Shape{},
	}
	p.read()
	p.choose()
	p.declare()
	p.supply()
	for _, t := range b.Targets {
		next := &target{Target: t}
		if t.Role == protocol.Expression {
			next.subject = p.addExpression(t.Expr)
		}
		p.targets = append(p.targets, next)
	}
	p.link()

	var roots []*decl
	for _, name := range sortedKeys(p.chosen) {
		roots = append(roots, p.chosen[name])
	}
	for _, t := range p.targets {
		p.resolve(t)
		roots = append(roots, t.subject, t.called)
	}
	p.gather(roots)
	p.check()
	p.activate(roots)
	p.orderInitialisers()
	for _, d := range p.decls {
		if d.file == p.reference && d.bridge == nil && p.used[d] && len(d.problems) > 0 {
			p.fault = lang.T("the reference does not compile: %s", "la référence ne compile pas : %s", d.problems[0].message)
		}
	}
	return p
}

// read splits the files of the build.
func (p *program) read() {
	p.reference = split(p.fset, p.prefix+"reference.go", p.build.Reference, fromReference)
	prefix := p.prefix
	if p.build.Trusted {
		prefix = ""
	}
	p.starter = split(p.fset, prefix+protocol.StarterFile, p.build.Starter, fromStarter)
	p.driver = split(p.fset, prefix+protocol.DriverFile, p.build.Driver, fromDriver)
	for _, f := range p.build.Files {
		p.students = append(p.students, sections(p.fset, f)...)
	}
	refuseExpansions(p.students)
	p.files = slices.Concat([]*file{p.reference, p.starter}, p.students, []*file{p.driver})
	for _, f := range p.files {
		for w := range f.words {
			if w.role == field || w.role == embedded {
				p.fields[w.was] = true
			}
		}
	}
}

// brokenTargets counts the targets that reach an error.
func (p *program) brokenTargets() int {
	n := 0
	for _, t := range p.targets {
		if slices.ContainsFunc(append([]*decl{t.subject, t.called}, p.inits...), func(d *decl) bool { return d != nil && d.unsound }) {
			n++
		}
	}
	return n
}
