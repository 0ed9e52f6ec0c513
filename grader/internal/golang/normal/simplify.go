package normal

import (
	"slices"
	"strconv"
)

// maxOperands is the number past which a sum or a condition no longer takes in those inside it.
const maxOperands = 16

// simplify returns the one way to write a value. It leaves the values of a variable as they are.
func simplify(n *node) *node {
	if n.simple != nil {
		return n.simple
	}
	n.simple = n // a package's variables may be defined by each other
	if n.v != nil {
		if sets := n.v.live(); len(sets) == 1 {
			n.simple = simplify(sets[0].kids[1])
		}
		return n.simple
	}
	if len(n.kids) > 0 {
		fresh := n.derive(n.op)
		for _, kid := range n.kids {
			fresh.kids = append(fresh.kids, simplify(kid))
		}
		n.simple = rewrite(fresh)
		n.simple.simple = n.simple
	}
	return n.simple
}

// live returns the assignments that may be read.
func (v *variable) live() []step {
	if !v.firstSeen && len(v.sets) > 1 {
		return v.sets[1:]
	}
	return v.sets
}

// rewrite simplifies a node whose operands are simple.
func rewrite(n *node) *node {
	switch n.op {
	case opNot:
		return negate(n.kids[0])
	case opAnd, opOr:
		return connect(n)
	case opAdd:
		return sum(n)
	case opLiteral:
		return table(n)
	}
	if len(n.kids) != 2 {
		return n
	}
	x, y := n.kids[0], n.kids[1]
	switch areNumbers := x.op == opNumber && y.op == opNumber; {
	case n.op == opLess:
		return less(n, x, y)
	case n.op == opEqual:
		return equal(n, x, y)
	case n.op == "-" && y.op == opNumber:
		return sum(n.derive(opAdd, x, n.deriveNumber(-y.number)))
	case n.op == "*" && areNumbers:
		return n.deriveNumber(x.number * y.number)
	case n.op == "<<" && areNumbers:
		return n.deriveNumber(x.number << uint8(y.number))
	}
	return n
}

func truth(at *node, holds bool) *node { return at.derive(strconv.FormatBool(holds)) }

// negate moves the negation of a simple value down to its comparisons.
func negate(n *node) *node {
	if n.negated != nil {
		return n.negated
	}
	switch n.op {
	case opNot:
		n.negated = n.kids[0]
	case opTrue, opFalse:
		n.negated = truth(n, n.op == opFalse)
	case opAnd, opOr:
		n.negated = n.derive(opAnd)
		if n.op == opAnd {
			n.negated.op = opOr
		}
		for _, kid := range n.kids {
			n.negated.kids = append(n.negated.kids, negate(kid))
		}
	default:
		n.negated = n.derive(opNot, n)
	}
	return n.negated
}

// operands returns those of a node, and in the place of one with the same operation, its own.
func operands(n *node) (all []*node) {
	for _, kid := range n.kids {
		if kid.op == n.op && len(all)+len(kid.kids) <= maxOperands {
			all = append(all, kid.kids...)
		} else {
			all = append(all, kid)
		}
	}
	return all
}

func connect(n *node) *node {
	neutral := truth(n, n.op == opAnd)
	n.kids = slices.DeleteFunc(operands(n), func(kid *node) bool { return kid.op == neutral.op })
	if slices.ContainsFunc(n.kids, func(kid *node) bool { return kid.op == negate(neutral).op }) {
		return negate(neutral)
	}
	return orOnly(n, neutral)
}

// sum puts its numbers together, as the last operand.
func sum(n *node) *node {
	total := n.deriveNumber(0)
	n.kids = slices.DeleteFunc(operands(n), func(kid *node) bool {
		total.number += kid.number
		return kid.op == opNumber
	})
	if total.number != 0 {
		n.kids = append(n.kids, total)
	}
	return orOnly(n, total)
}

// orOnly returns n, unless it has only one operand, or none.
func orOnly(n, neutral *node) *node {
	switch len(n.kids) {
	case 0:
		return neutral
	case 1:
		return n.kids[0]
	}
	return n
}

// less takes its operands for integers.
func less(at, x, y *node) *node {
	switch {
	case x.op == opNumber && y.op == opNumber:
		return truth(at, x.number < y.number)
	case x.op == opNumber:
		return negate(less(at, y, at.deriveNumber(x.number+1)))
	case x.op == opLen && y.op == opNumber && y.number == 1:
		return at.derive(opEqual, x, at.deriveNumber(0))
	case offset(y) == 1 && offset(x) == 0:
		return negate(less(at, sum(at.derive(opAdd, y, at.deriveNumber(-1))), x))
	case offset(x) == -1 && offset(y) == 0 && y.op != opNumber:
		return negate(less(at, y, sum(at.derive(opAdd, x, at.deriveNumber(1)))))
	case x.op == opVariable && y.op == opLen && len(y.kids) == 1:
		y = y.kids[0] // as a range has it
	}
	return at.derive(opLess, x, y)
}

// offset returns the number in a sum, or 0.
func offset(n *node) int64 {
	if n.op != opAdd || len(n.kids) >= maxOperands || len(n.kids) == 0 {
		return 0
	}
	return n.kids[len(n.kids)-1].number
}

func equal(at, x, y *node) *node {
	if x.op == opNumber && y.op == opNumber {
		return truth(at, x.number == y.number)
	}
	for range 2 {
		switch {
		case y.op == opTrue:
			return x
		case y.op == opFalse:
			return negate(x)
		case y.op == opText && y.text == "":
			return at.derive(opEqual, at.derive(opLen, x), at.deriveNumber(0))
		}
		x, y = y, x
	}
	return at
}

// table makes one leaf of a literal that holds only constants: it is data, most often the statement's.
func table(n *node) *node {
	var content uint64
	for _, kid := range n.kids {
		if len(kid.kids) > 0 || !kid.isConstant() {
			return n
		}
		content += kid.exact()
	}
	leaf := n.derive(opTable)
	leaf.text = strconv.FormatUint(content, 16)
	return leaf
}
