package normal

import (
	"go/ast"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/golang/source"
)

// maxNodes bounds the graph of one function, whose helpers may call each other any number of times.
const maxNodes = 10_000

// The operations that a later stage looks for. Any other is Go's own spelling, or the name of what is called.
const (
	opVariable = "#variable"
	opNumber   = "#number"
	opText     = "#text"  // a string, or a number that is not whole
	opTable    = "#table" // a literal that holds only constants
	opLiteral  = "#literal"
	opTrue     = "true"
	opFalse    = "false"
	opNot      = "!"
	opAnd      = "&&"
	opOr       = "||"
	opLess     = "<"
	opEqual    = "=="
	opAdd      = "+"
	opLen      = "len"
	opSet      = "#set"
	opReturn   = "return"
	opUnder    = "#under" // a statement, and a test that leads to it
)

// A node is a value or a statement.
type node struct {
	op     string
	kids   []*node
	number int64     // of opNumber
	text   string    // of opText
	v      *variable // of opVariable
	place

	simple, negated *node             // what simplify and negate have returned
	hashes          [depth + 1]digest // what hash has returned
}

type place struct {
	in     *source.Declaration
	offset int
}

func (n *node) isConstant() bool {
	return slices.Contains([]string{opNumber, opText, opTable, opTrue, opFalse}, n.op)
}

// derive makes another node at the same place.
func (n *node) derive(op string, kids ...*node) *node {
	return &node{op: op, kids: kids, place: n.place}
}

func (n *node) deriveNumber(value int64) *node {
	return &node{op: opNumber, number: value, place: n.place}
}

// A guard is a test that holds, inside others.
type guard struct {
	test  *node
	outer *guard
}

func (g *guard) isWithin(other *guard) bool {
	for g != other && g != nil {
		g = g.outer
	}
	return g == other
}

// A step is a statement, or a value that a variable is given.
type step struct {
	*node
	under *guard
}

// A variable is all the values that it is given.
type variable struct {
	sets      []step
	firstSeen bool // the first of them may be read
}

func (v *variable) isConstant() bool { return len(v.sets) == 1 && v.sets[0].kids[1].isConstant() }

// A cell is what a name stands for.
type cell struct {
	value    *node  // an opVariable
	under    *guard // at its declaration
	isGlobal bool
	closure  *function
}

// A scope is a name, and those that were declared before it.
type scope struct {
	name  string
	cell  *cell
	outer *scope
}

func (s *scope) find(name string) *cell {
	for ; s != nil; s = s.outer {
		if s.name == name {
			return s.cell
		}
	}
	return nil
}

// A builder makes the graph of one function.
type builder struct {
	*Program
	frame
	under   *guard
	effects []step
	globals map[*source.Declaration]*cell
	active  []*ast.BlockStmt // the bodies that are being walked
	isQuiet bool             // the function returns its answer, so what it prints is no part of it
	nodes   int
}

func (p *Program) newBuilder() *builder {
	return &builder{Program: p, globals: map[*source.Declaration]*cell{}}
}

func (b *builder) node(at ast.Node, op string, kids ...*node) *node {
	b.nodes++
	return &node{op: op, kids: kids, place: place{b.in, b.in.Offset(at.Pos())}}
}

func (b *builder) number(at ast.Node, value int64) *node {
	return b.node(at, opNumber).deriveNumber(value)
}

// nth is one of the several values of an expression.
func nth(i int, of *node) *node {
	if i == 0 {
		return of
	}
	return of.derive("value "+strconv.Itoa(i), of)
}

func (b *builder) effect(n *node) { b.effects = append(b.effects, step{n, b.under}) }

func (b *builder) assume(test *node) { b.under = &guard{test, b.under} }

// variable makes one that has no value yet.
func (b *builder) variable(at ast.Node) *node {
	n := b.node(at, opVariable)
	n.v = &variable{}
	return n
}

func (b *builder) newCell(at ast.Node, value *node) *cell {
	c := &cell{value: b.variable(at), under: b.under}
	b.give(at, c.value, value)
	return c
}

// give adds to the values of a variable.
func (b *builder) give(at ast.Node, to, value *node) {
	to.v.sets = append(to.v.sets, step{b.node(at, opSet, to, value), b.under})
}

func (b *builder) bind(name string, c *cell) {
	if name != "_" {
		b.scope = &scope{name, c, b.scope}
	}
}

// set assigns to a name. If that is sure to happen, it is as good as a new variable.
func (b *builder) set(at ast.Node, c *cell, value *node) {
	switch {
	case c.isGlobal:
		b.give(at, c.value, value)
		b.effect(b.node(at, opSet, c.value, value))
	case c.under == b.under:
		c.value = b.newCell(at, value).value
	default:
		b.give(at, c.value, value)
	}
}

func (b *builder) read(c *cell) *node {
	v := c.value.v
	if last := len(v.sets) - 1; !v.firstSeen && (last < 1 || !b.under.isWithin(v.sets[last].under)) {
		v.firstSeen = true
	}
	return c.value
}
