package randprog

import (
	"regexp"
	"slices"
	"strings"
)

// word takes a verb with its sign, so that %T is not mistaken for a type.
var word = regexp.MustCompile(`%?\w+`)

// withHelpers adds to some code the helpers that it names, and theirs in turn. It looks among its own first.
func withHelpers(code string, own []string) string {
	named := word.FindAllString(code, -1)
	declared := map[string]bool{}
	for _, h := range slices.Concat(own, helpers) {
		if name := word.FindAllString(h, 2)[1]; slices.Contains(named, name) && !declared[name] {
			code += h + "\n\n"
			named, declared[name] = append(named, word.FindAllString(h, -1)...), true
		}
	}
	return strings.TrimSpace(code) + "\n"
}

// helpers holds declarations, each before those that it uses.
var helpers = []string{
	`func attempt(part func()) {
	defer func() { note(recover()); fuel = 30 }()
	part()
}`,
	`func note(values ...any) { trace += fmt.Sprintln(values...) }`,
	`var trace string`,
	`var fuel = 30`,
	`func short(s string) string { return s[:min(len(s), 9)] }`,
	`func bump(n *int) int { *n += 10; return *n }`,
	`func counter(n int) func() int { return func() int { n++; return n } }`,
	`func pair[A, B any](a A, b B) (A, B) { return a, b }`,
	`func swap[A any](a, b *A) { *a, *b = *b, *a }`,
	`func tight[S ~[]E, E any](s S) S { n := min(len(s), 8); return s[:n:n] }`,
	`func choose[A any](first bool, a, b A) A {
	if first {
		return a
	}
	return b
}`,
	`func whole(x float64) int {
	if x > -1e9 && x < 1e9 {
		return int(x)
	}
	return 0
}`,
	`func fib(n int) int {
	if n < 2 {
		return n
	}
	return fib(n-1) + fib(n-2)
}`,
	`func total[N int | int8 | int16 | int32 | int64 | uint | uint8 | uint16 | uint32 | uint64 | float32 | float64](all ...N) (sum N) {
	for _, n := range all {
		sum += n
	}
	return
}`,
	`func mapped[A, B any](all []A, f func(A) B) []B {
	out := make([]B, 0, len(all))
	for _, a := range all {
		out = append(out, f(a))
	}
	return out
}`,
	`func upTo(n int) func(func(int) bool) {
	return func(yield func(int) bool) {
		defer note("done")
		for i := 0; i < n && yield(i); i++ {
		}
	}
}`,
	`func each[A any](all ...A) func(func(int, A) bool) {
	return func(yield func(int, A) bool) {
		for i, a := range all {
			if !yield(i, a) {
				return
			}
		}
	}
}`,
	`type Stack[A any] struct{ items []A }

func (s *Stack[A]) Push(a A) { s.items = append(s.items, a) }

func (s *Stack[A]) Pop() (top A) {
	top, s.items = s.items[len(s.items)-1], s.items[:len(s.items)-1]
	return
}`,
	`type Big [600]int`,
	`type Tree []Tree

func (t Tree) Draw(depth int) string {
	s := fmt.Sprint(len(t))
	for i := 0; i < len(t) && depth > 0; i++ {
		s += "(" + t[i].Draw(depth-1) + ")"
	}
	return s
}`,
	`type Node struct {
	Val  int
	Next *Node
}

func (n *Node) Sum(depth int) int {
	if n == nil || depth == 0 {
		return 0
	}
	return n.Val + 3*n.Next.Sum(depth-1)
}

func (n *Node) Reversed() (head *Node) {
	for i := 0; n != nil && i < 5; i++ {
		head, n, n.Next = n, n.Next, head
	}
	return head
}`,
	`type Shape interface{ Area() int }`,
	`type Side int

func (s Side) Area() int { return int(s * s) }

func (s Side) String() string { return fmt.Sprint("side ", int(s)) }`,
	`type Box struct {
	Pt
	Cells [3]int
	Items []int
	Name  string
}

func (b Box) Marked(n int) Box { b.Cells[0], b.Items[0] = n, n; return b }`,
	`type Pt struct{ X, Y int }

func (p Pt) Area() int { return p.X * p.Y }

func (p Pt) Add(q Pt) Pt { p.X += q.X; p.Y += q.Y; return p }

func (p *Pt) Move(d int) int { p.X, p.Y = p.Y, p.X+d; return p.Y }`,
}
