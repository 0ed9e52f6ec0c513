package similar

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/bareme/bareme/grader/internal/golang/normal"
	"github.com/bareme/bareme/grader/internal/golang/source"
	"github.com/bareme/bareme/grader/result"
)

const (
	// The first pairs of an exercise have evidence. So have those that join a ring, up to a limit,
	// so that each flagged work is shown at least once.
	firstShown, mostShown = 20, 200
	// leastTelling is the score from which a function is among a pair's, besides the best one.
	leastTelling = 1
	// A name or a comment is odd if no more than the pair has it, or one work in oddOneIn.
	oddOneIn = 10
	// What is kept of one declaration, and of the words of one function.
	maxLines, maxBytes, maxWords = 300, 30_000, 8
)

func rounded(score float64) float64 { return math.Round(score*10) / 10 }

func (c *class) describe(ctx context.Context, ranked []*pair) ([]result.Pair, error) {
	users := map[string]int{}
	for _, p := range c.profiles {
		for _, word := range p.words {
			users[word]++
		}
	}
	isOdd := func(word string) bool { return !c.givenWords[word] && users[word] <= max(2, len(c.profiles)/oddOneIn) }
	pairs, shown := make([]result.Pair, len(ranked)), map[*pair]bool{}
	for i, p := range ranked {
		if i < firstShown || p.joins && len(shown) < mostShown {
			shown[p] = true
		}
	}
	err := inParallel(ctx, len(ranked), func(i int) {
		p := ranked[i]
		a, b := c.profiles[p.a], c.profiles[p.b]
		second := b.member()
		pairs[i] = result.Pair{
			A: a.ID, NameA: a.Name, B: second.ID, NameB: second.Name, Earlier: second.Earlier,
			Exercise: c.name, Score: rounded(p.score), Flagged: p.flagged, Identical: p.identical,
		}
		telling := c.telling(p)
		for _, q := range telling {
			pairs[i].Functions = append(pairs[i].Functions, c.functions[q])
			for _, id := range c.questions[c.functions[q]] {
				if !slices.Contains(pairs[i].Questions, id) {
					pairs[i].Questions = append(pairs[i].Questions, id)
				}
			}
		}
		if shown[p] {
			pairs[i].Evidence = c.evidence(p, telling, isOdd)
		}
	})
	return pairs, err
}

// telling returns the functions in which a pair is alike, the most telling first.
func (c *class) telling(p *pair) (functions []int) {
	scores := make([]float64, len(c.functions))
	for q := range c.functions {
		if x, y := c.profiles[p.a].answers[q], c.profiles[p.b].answers[q]; x.isWritten() && y.isWritten() {
			functions, scores[q] = append(functions, q), c.scoreOf(p, q, c.weightInBoth(x.all, y.all))
		}
	}
	slices.SortStableFunc(functions, func(x, y int) int { return cmp.Compare(scores[y], scores[x]) })
	for len(functions) > 1 && scores[functions[len(functions)-1]] < leastTelling && !p.identical {
		functions = functions[:len(functions)-1]
	}
	return functions
}

// evidence reads two works again, since a profile does not say where its fragments are.
func (c *class) evidence(p *pair, functions []int, isOdd func(string) bool) (all []result.Evidence) {
	a, b := c.profiles[p.a], c.profiles[p.b]
	first, second := c.task.Read(a.files), c.task.Read(b.files)
	for _, q := range functions {
		rest := others{c, p, q}
		e := result.Evidence{
			Function: c.functions[q],
			A:        excerpts(c.form(first, c.functions[q]), b.answers[q], rest),
			B:        excerpts(c.form(second, c.functions[q]), a.answers[q], rest),
		}
		e.Alike, e.Others = rest.alike()
		names, comments := wordsIn(e.A)
		theirNames, theirComments := wordsIn(e.B)
		e.Names, e.Comments = oddInBoth(names, theirNames, isOdd), oddInBoth(comments, theirComments, isOdd)
		all = append(all, e)
	}
	return all
}

// excerpts marks each line of which the other answer has at least half the fragments.
func excerpts(form normal.Form, other answer, rest others) (found []result.Excerpt) {
	for _, d := range form.Code {
		start, text := linesOf(d)
		e := result.Excerpt{File: d.File.Name, Line: 1 + strings.Count(d.File.Text[:start], "\n")}
		e.Text = strings.ToValidUTF8(text[:min(len(text), maxBytes)], "\uFFFD")
		if lines := strings.SplitN(e.Text, "\n", maxLines+1); len(lines) > maxLines {
			e.Text = strings.Join(lines[:maxLines], "\n")
		}
		e.Omitted = strings.Count(text, "\n") - strings.Count(e.Text, "\n")
		byLine := map[int][]uint64{}
		for _, f := range form.Fragments {
			if f.In == d && f.Offset-start < len(e.Text) {
				line := e.Line + strings.Count(d.File.Text[start:f.Offset], "\n")
				byLine[line] = append(byLine[line], f.Hash)
			}
		}
		for _, line := range slices.Sorted(maps.Keys(byLine)) {
			all := len(byLine[line])
			if shared := slices.DeleteFunc(byLine[line], func(hash uint64) bool { return !other.has(hash) }); 2*len(shared) >= all {
				e.Shared = append(e.Shared, result.SharedLine{Line: line, Others: rest.having(shared)})
			}
		}
		found = append(found, e)
	}
	return found
}

// linesOf returns a declaration with the comment above it, and where that starts in the file.
func linesOf(d *source.Declaration) (start int, text string) {
	file := d.File.Text
	start = d.Start
	if before := strings.TrimRight(strings.TrimSuffix(file[:start], d.Kind.String()+" "), " \t"); before == "" || before[len(before)-1] == '\n' {
		start = len(before)
	}
	for start > 0 && file[start-1] == '\n' {
		above := strings.LastIndexByte(file[:start-1], '\n') + 1
		if !strings.HasPrefix(strings.TrimSpace(file[above:start]), "//") {
			break
		}
		start = above
	}
	return start, strings.TrimRight(file[start:d.End], " \t\n")
}

func wordsIn(excerpts []result.Excerpt) (names, comments []string) {
	for _, e := range excerpts {
		moreNames, moreComments := normal.Words(e.Text)
		names, comments = append(names, moreNames...), append(comments, moreComments...)
	}
	return setOf(names), setOf(comments)
}

func oddInBoth(mine, theirs []string, isOdd func(string) bool) (words []string) {
	for _, word := range mine {
		if _, found := slices.BinarySearch(theirs, word); found && isOdd(word) && len(words) < maxWords {
			words = append(words, word)
		}
	}
	return words
}
