package source

// Whether linking needs an option shows only in the types that it gets without it.
// The stages are then run again from the text, because linking has edited the syntax trees.

import (
	"cmp"
	"go/types"
	"slices"

	"github.com/bareme/bareme/grader/internal/golang/reach"
	"github.com/bareme/bareme/grader/internal/protocol"
)

// maxSingleTrials bounds the adapters that are tried one at a time.
const maxSingleTrials = 8

// A trial is the program that one set of options gives.
type trial struct {
	*program
	opts linkOptions
}

// analyse runs stages 1 to 5, most often once.
func (r *Prepared) analyse(b protocol.Build) *program {
	try := func(opts linkOptions) trial {
		return trial{start(check(link(choose(read(r.fset, b)), opts), r.importer)), opts}
	}
	best := try(linkOptions{})
	if opts := best.opts; len(best.mismatched) > 0 {
		opts.starterHeaders = best.mismatched
		best = try(opts)
	}
	if opts := best.opts; len(best.irreplaceable) > 0 {
		opts.kept = best.irreplaceable
		best = try(opts)
	}
	best = withoutAdapters(best, try)
	if opts := best.opts; best.couldShadow && best.brokenTargets() > 0 {
		opts.shadowBuiltins = true
		if other := try(opts); other.brokenTargets() < best.brokenTargets() {
			best = other
		}
	}
	return best.program
}

// withoutAdapters lets the driver call the student's functions as Go would, where that is better than
// converting by shape. It is so wherever an object is at stake, since a copy of an object is not
// that object, unless the driver then compiles less well. Elsewhere it must compile better.
func withoutAdapters(adapted trial, try func(linkOptions) trial) trial {
	var idle, objects, misfits []string
	for _, d := range adapted.decls {
		switch name := adapted.adapterFor(d); {
		case name == "" || !d.bridge.to.headerCompiles():
		case d.bridge.direct && len(d.problems) == 0:
			idle = append(idle, name)
		case !d.bridge.declared || adapted.convertsObject(d):
			objects = append(objects, name)
		case len(d.problems) > 0:
			misfits = append(misfits, name)
		}
	}
	without := func(names []string) trial {
		opts := adapted.opts
		opts.unadapted = slices.Concat(idle, names) // an idle method is on the starter's type only
		return try(opts)
	}
	best, direct := adapted, []string(nil)
	if len(objects) > 0 {
		if other := without(objects); other.compare(best) <= 0 {
			best, direct = other, objects
		}
	}
	if all := slices.Concat(objects, misfits); len(misfits) > 0 && best.misfits() > 0 {
		if other := without(all); other.compare(best) < 0 {
			best, direct = other, all
		}
	}
	doubtful := slices.Concat(objects, misfits)
	for _, name := range doubtful[:min(len(doubtful), maxSingleTrials)] {
		if len(doubtful) == 1 || best.misfits() == 0 {
			break
		}
		toggled := slices.DeleteFunc(slices.Clone(direct), func(other string) bool { return other == name })
		if len(toggled) == len(direct) {
			toggled = append(toggled, name)
		}
		if other := without(toggled); other.compare(best) < 0 {
			best, direct = other, toggled
		}
	}
	return best
}

// adapterFor returns the starter's name of the function that d adapts for the driver, or "".
func (p *program) adapterFor(d *decl) string {
	if d.bridge == nil || !d.bridge.forDriver || d.bridge.to == nil {
		return ""
	}
	return d.symbols[0].fullName()
}

// compare orders two trials, the one that compiles better first.
func (t trial) compare(other trial) int {
	return cmp.Or(t.brokenTargets()-other.brokenTargets(), t.misfittingTargets()-other.misfittingTargets())
}

// misfits counts the declarations of the driver, and the adapters, that have a problem.
func (p *program) misfits() int {
	return len(slices.DeleteFunc(slices.Clone(p.decls), func(d *decl) bool { return !p.isMisfit(d) }))
}

func (p *program) isMisfit(d *decl) bool {
	return len(d.problems) > 0 && (d.file == p.driver || p.adapterFor(d) != "")
}

// misfittingTargets counts the targets that reach one of the misfits.
func (p *program) misfittingTargets() int {
	n := 0
	for _, t := range p.targets {
		if slices.ContainsFunc(reach.From([]*decl{t.called}, refersTo), p.isMisfit) {
			n++
		}
	}
	return n
}

// convertsObject reports whether an adapter would convert a value of a type that is more than its
// shape: one that has methods, or that the student has declared in their own way.
func (p *program) convertsObject(adapter *decl) bool {
	given, mine := signatureOf(adapter), signatureOf(adapter.bridge.to)
	if given == nil || mine == nil {
		return false
	}
	differs := func(given, mine []types.Type) bool {
		for i, t := range given {
			if len(given) == len(mine) && !types.Identical(t, mine[i]) && p.holdsObject(t) {
				return true
			}
		}
		return false
	}
	return differs(typesOf(given.Params()), typesOf(mine.Params())) || differs(typesOf(given.Results()), typesOf(mine.Results()))
}

func (p *program) holdsObject(t types.Type) bool {
	switch t := t.(type) {
	case interface{ Elem() types.Type }:
		return p.holdsObject(t.Elem())
	case interface{ Obj() *types.TypeName }:
		d := p.owners[t.Obj()]
		return d != nil && (d.changed() || types.IsInterface(t.Obj().Type()) ||
			slices.ContainsFunc(p.starter.decls, func(m *decl) bool { return m.recv != "" && Key(m.recv) == Key(d.symbols[0].name) }))
	}
	return false
}
