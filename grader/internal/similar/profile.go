package similar

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"github.com/bareme/bareme/grader/internal/exercise"
	"github.com/bareme/bareme/grader/internal/golang/normal"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// A profile is what is kept of a work while the class is scored. It holds no syntax.
type profile struct {
	*Work   // nil for the model solution
	files   []protocol.File
	answers []answer // to each function of the topic
	words   []string // its names and comments, sorted
	digest  string   // the same for the same files, among those that hold an answer; empty if none does
	wording string   // the same for answers that are the same word for word, but for their names
}

// profiles returns one for each work that answers, then those of the earlier works, and last the model's.
// A group's work counts once, under all their names, if several members have handed it in.
func (t *topic) profiles(ctx context.Context, works []Work) ([]*profile, error) {
	var present, earlier []*profile
	for _, w := range works {
		p := &profile{Work: &w}
		for _, file := range w.Files {
			if !exercise.IsTestFile(file.Name) {
				p.files = append(p.files, protocol.File(file))
			}
		}
		if w.Earlier {
			earlier = append(earlier, p)
		} else {
			present = append(present, p)
		}
	}
	all := slices.Concat(present, earlier, []*profile{{files: t.model}})
	if err := inParallel(ctx, len(all), func(i int) { t.fill(all[i]) }); err != nil {
		return nil, err
	}
	handedIn := map[[2]string]*profile{}
	return slices.DeleteFunc(all, func(p *profile) bool {
		key := [2]string{p.team(), p.digest}
		if first := handedIn[key]; first != nil && p.team() != "" {
			first.Name += " + " + p.Name
			return true
		}
		handedIn[key] = p
		return p.digest == ""
	}), nil
}

func (t *topic) fill(p *profile) {
	program := t.task.Read(p.files)
	var forms []normal.Form
	var texts, wordings []string
	for _, function := range t.functions {
		form := t.form(program, function)
		forms = append(forms, form)
		for _, d := range form.Code {
			_, text := linesOf(d)
			names, comments := normal.Words(text)
			p.words = append(append(p.words, names...), comments...)
			texts, wordings = append(texts, d.File.Text), append(wordings, normal.Wording(text))
		}
	}
	p.answers, p.words = answersOf(forms), setOf(p.words)
	p.digest, p.wording = digestOf(texts), digestOf(wordings)
}

// digestOf is the same for the same texts in any order, and empty for none.
func digestOf(texts []string) string {
	if len(texts) == 0 {
		return ""
	}
	return exercise.Hash(setOf(texts)...)
}

// setOf sorts items, and returns a copy that has each once.
func setOf(items []string) []string {
	slices.Sort(items)
	return slices.Clone(slices.Compact(items))
}

// isPresent reports whether the work is of the class itself.
func (p *profile) isPresent() bool { return p.Work != nil && !p.Earlier }

func (p *profile) team() string {
	if !p.isPresent() {
		return ""
	}
	return p.Team
}

// inParallel calls work with each number below n, on all the cores. A panic becomes an error,
// since the comparison runs beside the marking, and no odd piece of code may cost a class its marks.
func inParallel(ctx context.Context, n int, work func(int)) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	var running sync.WaitGroup
	cores := runtime.GOMAXPROCS(0)
	for first := range cores {
		running.Go(func() {
			defer func() {
				if fault := recover(); fault != nil {
					fail(lang.T("a fault in bareme has stopped the comparison: %v", "un défaut de bareme a interrompu la comparaison : %v", fault))
				}
			}()
			for i := first; i < n && ctx.Err() == nil; i += cores {
				work(i)
			}
		})
	}
	running.Wait()
	return context.Cause(ctx)
}
