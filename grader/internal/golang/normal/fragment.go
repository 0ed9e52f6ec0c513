package normal

import (
	"hash/fnv"
	"slices"
)

const (
	// depth is how many levels of operands the largest fragment has.
	depth = 3
	// FragmentsPerNode is how many fragments an operation gives at most.
	FragmentsPerNode = depth
	// maxTests is how many comparisons of its guard a statement is tied to.
	maxTests = 4
)

// A gatherer lists the nodes that some effects need.
type gatherer struct {
	nodes  []*node
	seen   map[*node]bool
	isDead map[*guard]bool // its test, or an outer one, is never true
	needed map[*guard]bool
}

func fragments(effects []step) (found []Fragment) {
	g := &gatherer{seen: map[*node]bool{}, isDead: map[*guard]bool{}, needed: map[*guard]bool{}}
	for _, s := range effects {
		n := simplify(s.node)
		if n.op == opReturn && len(n.kids) == 1 && isCondition(n.kids[0]) {
			g.step(n.derive(opReturn, truth(n, true)), &guard{n.kids[0], s.under})
			g.step(n.derive(opReturn, truth(n, false)), &guard{negate(n.kids[0]), s.under})
		} else {
			g.step(n, s.under)
		}
	}
	for _, n := range g.nodes {
		switch {
		case n.text != "":
			found = append(found, Fragment{n.exact(), n.hash(0).kind, n.in, n.offset})
		case len(n.kids) > 0 && n.op != opNot:
			for d := 1; d <= depth; d++ {
				found = append(found, Fragment{n.hash(d).whole, n.hash(d).kind, n.in, n.offset})
			}
		}
	}
	return found
}

func isCondition(n *node) bool {
	return slices.Contains([]string{opNot, opAnd, opOr, opLess, opEqual}, n.op)
}

// step gathers a simple statement and its guards, and reports whether it may run.
func (g *gatherer) step(n *node, under *guard) bool {
	if g.dead(under) {
		return false
	}
	g.visit(n)
	for under != nil && simplify(under.test).op == opTrue {
		under = under.outer
	}
	if under != nil {
		for _, test := range tests(simplify(under.test), nil, maxTests) {
			g.visit(n.derive(opUnder, n, test))
		}
	}
	for ; under != nil && !g.needed[under]; under = under.outer {
		g.needed[under] = true
		for _, test := range tests(simplify(under.test), nil, maxOperands) {
			g.visit(test)
		}
	}
	return true
}

func (g *gatherer) dead(under *guard) bool {
	if under == nil {
		return false
	}
	if _, known := g.isDead[under]; !known {
		g.isDead[under] = simplify(under.test).op == opFalse || g.dead(under.outer)
	}
	return g.isDead[under]
}

// tests adds the comparisons of a condition to found, however they are connected.
func tests(n *node, found []*node, limit int) []*node {
	if n.op != opAnd && n.op != opOr {
		return append(found, n)
	}
	for _, kid := range n.kids {
		if len(found) < limit {
			found = tests(kid, found, limit)
		}
	}
	return found
}

// visit gathers a simple node. A variable gets its values as operands.
func (g *gatherer) visit(n *node) {
	if g.seen[n] {
		return
	}
	g.seen[n], g.nodes = true, append(g.nodes, n)
	if n.v == nil {
		for _, kid := range n.kids {
			g.visit(kid)
		}
		return
	}
	for i, s := range n.v.live() {
		under := s.under
		if i == 0 && n.v.firstSeen && len(s.kids[1].kids) == 0 {
			under = nil // a declaration may stand anywhere
		}
		if set := simplify(s.node); set.kids[1] != n && g.step(set, under) {
			n.kids = append(n.kids, set.kids[1])
		}
	}
}

// A digest covers a piece of the graph twice: whole, and without the values of its numbers.
type digest struct{ whole, kind uint64 }

// hash covers a node and d levels of its operands. A negation, or the tie of a statement to a test, is no level.
func (n *node) hash(d int) digest {
	if n.hashes[d] != (digest{}) {
		return n.hashes[d]
	}
	below := d - 1
	if n.op == opNot || n.op == opUnder {
		below = d
	}
	op := hashText(n.op)
	h := digest{mix(op, uint64(n.number)), op}
	isUnordered := slices.Contains([]string{opVariable, opLiteral, opAnd, opOr, opEqual, opAdd, "*"}, n.op)
	for i := 0; i < len(n.kids) && below >= 0; i++ {
		if kid := n.kids[i].hash(below); isUnordered {
			h = digest{h.whole + mix(0, kid.whole), h.kind + mix(0, kid.kind)}
		} else {
			h = digest{mix(h.whole, kid.whole), mix(h.kind, kid.kind)}
		}
	}
	n.hashes[d] = h
	return h
}

// exact covers the content of a text or a table too. Other fragments do not, since a message is easily reworded.
func (n *node) exact() uint64 { return mix(n.hash(0).whole, hashText(n.text)) }

func hashText(text string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(text))
	return h.Sum64()
}

// mix returns a hash of two, in which their order counts.
func mix(a, b uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	h := (a*odd ^ b) * odd
	return (h ^ h>>29) * odd
}
