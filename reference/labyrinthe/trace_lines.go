package labyrinthe

// A line of a trace is cut at its verbs. Each verb takes the positions or the
// count that follow it, and the words around them are remarks:
//
//	4) impasse : on dépile 3 fois, puis on empile (1, 4) et (1, 5) // arrivée

import (
	"slices"
	"strings"
)

// An operation is a push, a pop, a remark that was not understood, or an unreadable line.
type operation struct {
	kind  kind
	cell  [2]int
	named bool   // it stands for one of the cells listed after a verb: any of a pop's, or a push's after the first
	line  string // as it was written
}

// maxPops bounds the count in "dépiler 3 fois". The stack is never that high.
const maxPops = 10

// A reader turns lines into operations.
type reader struct {
	operations []operation
	line       string
	step       int // the last number that a step was given
}

// readTrace reads a trace as a pupil would write it, in French or in English.
func readTrace(trace string) []operation {
	var r reader
	for _, line := range strings.Split(withoutBlockComments(trace), "\n") {
		r.line = strings.TrimSpace(line)
		text, comment := cutComment(r.line)
		if text != "" {
			r.readLine(tokensIn(withoutAsides(text)))
		}
		if words := tokensIn(comment); len(words) > 0 && isVerb(words[0]) {
			r.add(remark) // it may be meant to count
		}
	}
	return r.operations
}

func withoutBlockComments(trace string) string {
	var kept strings.Builder
	for {
		before, comment, _ := strings.Cut(trace, "/*")
		_, after, closed := strings.Cut(comment, "*/")
		if !closed {
			return kept.String() + trace
		}
		kept.WriteString(before + " ")
		trace = after
	}
}

// withoutAsides makes a plain remark of parentheses that hold a verb, as in "dépiler (on retire (3, 4))".
func withoutAsides(line string) string {
	var kept strings.Builder
	depth, start := 0, 0
	for i, r := range line {
		switch {
		case r == '(':
			if depth++; depth == 1 {
				kept.WriteString(line[start:i])
				start = i
			}
		case r == ')' && depth > 0:
			if depth--; depth == 0 && slices.ContainsFunc(tokensIn(line[start:i]), isVerb) {
				kept.WriteString(" aside ")
				start = i
			}
		}
	}
	return kept.String() + line[start:]
}

// cutComment cuts a line at // or #, but not at the # of "#1 empiler".
func cutComment(line string) (text, comment string) {
	for i := range line {
		rest := line[i:]
		if strings.HasPrefix(rest, "//") || rest[0] == '#' && strings.IndexAny(rest[:min(2, len(rest))], "0123456789") != 1 {
			return line[:i], rest
		}
	}
	return line, ""
}

func (r *reader) add(k kind) {
	r.operations = append(r.operations, operation{kind: k, line: r.line})
}

func isVerb(t token) bool { return t.kind == push || t.kind == pop }

func isWord(t token) bool { return t.kind == familiar || t.kind == hedge || t.kind == remark }

func holds(tokens []token, k kind) bool {
	return slices.ContainsFunc(tokens, func(t token) bool { return t.kind == k })
}

// cutAtVerb returns the tokens that come before the first verb, and the others.
func cutAtVerb(tokens []token) (before, rest []token) {
	if k := slices.IndexFunc(tokens, isVerb); k >= 0 {
		return tokens[:k], tokens[k:]
	}
	return tokens, nil
}

func (r *reader) readLine(tokens []token) {
	for k := range tokens {
		if k > 0 && tokens[k-1].kind == hedge && !isWord(tokens[k]) {
			r.add(unreadable) // "empiler (3, 3) ou (2, 2)"
		}
	}
	before, rest := cutAtVerb(tokens)
	if len(rest) == 0 {
		r.readWithoutVerb(before)
	}
	for first := true; len(rest) > 0; first = false {
		verb := rest[0]
		var after []token
		after, rest = cutAtVerb(rest[1:])
		endsARemark := len(rest) == 0 && slices.ContainsFunc(before, isWord) && !holds(after, position) && !holds(after, repeat)
		if endsARemark && (!first || verb.kind == push) {
			r.add(remark) // "empiler (3, 4) : impasse, il faut dépiler", or "rien à empiler"
			return
		}
		count := r.readBefore(before, verb)
		if verb.kind == push {
			before = r.readPush(after)
		} else {
			before = r.readPop(after, count, len(rest) > 0)
		}
		if len(rest) == 0 && slices.ContainsFunc(before, func(t token) bool { return t.kind != familiar }) {
			r.add(remark)
		}
	}
}

// readWithoutVerb reads a title, a remark, or more cells for the push above.
func (r *reader) readWithoutVerb(tokens []token) {
	tokens = slices.DeleteFunc(tokens, func(t token) bool { return t.kind == number })
	switch {
	case holds(tokens, familiar) && !holds(tokens, remark) && !holds(tokens, repeat):
	case holds(tokens, familiar) || !holds(tokens, position):
		r.add(remark)
	case holds(tokens, remark):
		r.add(unreadable)
	default:
		r.add(remark)
		r.readCells(push, tokens[slices.IndexFunc(tokens, func(t token) bool { return t.kind == position }):])
	}
}

// readBefore reads what leads up to a verb, and returns the count of "3 fois dépiler", or 1.
func (r *reader) readBefore(tokens []token, verb token) int {
	count := 1
	for _, t := range tokens {
		switch {
		case t.kind == repeat:
			count = t.value
		case t.kind == number && (verb.kind == push || t.value == r.step+1):
			r.step = t.value
		case t.kind == number: // "3 dépiler" may be a step or a count
			r.step = t.value
			r.add(remark)
		case t.kind != familiar || verb.kind == pop: // "impasse, il faut dépiler" may be a title
			r.add(remark)
		}
	}
	return count
}

// readPush reads what follows a push, and returns the tokens that it leaves.
func (r *reader) readPush(tokens []token) []token {
	first := slices.IndexFunc(tokens, func(t token) bool { return !isWord(t) })
	if first < 0 || tokens[first].kind != position {
		r.add(unreadable)
		return nil
	}
	r.operations = append(r.operations, operation{kind: push, cell: tokens[first].cell, line: r.line})
	return r.readCells(push, tokens[first+1:])
}

// readPop reads what follows a pop, and returns the tokens that it leaves.
// If another verb comes next on the line, a number may be that of its step.
func (r *reader) readPop(tokens []token, count int, more bool) []token {
	for startsWith(tokens, familiar, repeat) || startsWith(tokens, familiar, number) {
		tokens = tokens[1:] // "dépiler la pile 3 fois"
	}
	switch {
	case startsWith(tokens, position) && !showsTheStack(tokens):
		return r.readCells(pop, tokens)
	case startsWith(tokens, number) && more && r.step > 0 && tokens[0].value == r.step+1:
	case startsWith(tokens, number), startsWith(tokens, repeat):
		if last := len(r.operations) - 1; tokens[0].kind == number && last >= 0 && r.operations[last].kind == pop {
			r.add(remark) // "dépiler 1, dépiler 2" counts the pops one by one
		}
		count, tokens = tokens[0].value, tokens[1:]
	}
	for range min(count, maxPops) {
		r.add(pop)
	}
	return tokens
}

// readCells makes an operation of each position that tokens start with, and returns the others.
func (r *reader) readCells(k kind, tokens []token) []token {
	for startsWith(tokens, position) && !showsTheStack(tokens) {
		r.operations = append(r.operations, operation{kind: k, cell: tokens[0].cell, named: true, line: r.line})
		tokens = tokens[1:]
	}
	return tokens
}

// showsTheStack reports whether positions are the whole stack, written beside an operation from the start of lab3 up.
func showsTheStack(positions []token) bool { return positions[0].cell == [2]int{1, 0} }
