package source

import (
	"go/ast"
	"go/token"
	"go/types"
	"slices"
)

// timed lists the members of the library whose effect depends on the scheduler or on its clock, beside those that start goroutines.
var timed = []string{
	"context.AfterFunc", "context.WithDeadline", "context.WithDeadlineCause", "context.WithTimeout", "context.WithTimeoutCause",
	"runtime.GOMAXPROCS", "runtime.NumCPU", "runtime.NumGoroutine", "time.After", "time.NewTicker", "time.NewTimer", "time.Tick",
}

// concurrency is what a declaration has to do with goroutines.
type concurrency struct{ starts, selects, timed bool }

func (p *typed) concurrencyOf(d *decl) concurrency {
	c, known := p.concurrencies[d]
	if known || d.node == nil {
		return c
	}
	for n := range ast.Preorder(d.node) {
		switch n := n.(type) {
		case *ast.GoStmt:
			c.starts = true
		case *ast.SelectStmt:
			c.selects = true
		case *ast.Ident:
			if f, ok := p.info.Uses[n].(*types.Func); ok && f.Pkg() != nil && !p.isOwn(f.Pkg()) {
				name := f.Pkg().Path() + "." + f.Name()
				c.starts, c.timed = c.starts || name == "sync.Go" || name == "time.AfterFunc", c.timed || slices.Contains(timed, name)
			}
		}
	}
	if p.concurrencies == nil {
		p.concurrencies = map[*decl]concurrency{}
	}
	p.concurrencies[d] = c
	return c
}

// keywords adds "go" and "select" to the names that a declaration uses, if it does.
func (c concurrency) keywords(found map[string]bool) {
	if c.starts {
		found[token.GO.String()] = true
	}
	if c.selects {
		found[token.SELECT.String()] = true
	}
}

// needScheduler reports whether the run of some declarations may depend on a schedule.
func (p *typed) needScheduler(decls []*decl) bool {
	return slices.ContainsFunc(decls, func(d *decl) bool { return p.concurrencyOf(d) != concurrency{} })
}
