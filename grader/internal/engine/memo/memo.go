// Package memo remembers what an interpreter has answered. It is for the teacher's code
// alone: the reference, its generators, checkers and known mistakes.
//
// A case is deterministic, so its outcome follows from the case, the build, and the
// executable. An answer is kept under the hash of the first two, in a file that is
// named after the third. A worker starts only when an answer is lacking.
package memo

import (
	"context"
	"crypto/sha256"
	"io"
	"sync"

	"github.com/bareme/bareme/grader/internal/engine"
	"github.com/bareme/bareme/grader/internal/protocol"
	"github.com/bareme/bareme/grader/lang"
)

// maxBytes bounds a Memo. One that is full learns no more.
const maxBytes = 8 << 20

// A key is the hash of a build, or of a case and its build's key.
type key [sha256.Size]byte

// A Memo holds answers. The zero Memo is empty, and has no file. It is safe for concurrent use.
type Memo struct {
	path string

	mutex   sync.Mutex
	answers map[key][]byte // encoded, so that each caller gets a copy of its own
	size    int
	changed bool
}

func (m *Memo) add(k key, answer []byte) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.answers == nil {
		m.answers = map[key][]byte{}
	}
	if size := m.size + len(k) + len(answer); size <= maxBytes && m.answers[k] == nil {
		m.answers[k], m.size, m.changed = answer, size, true
	}
}

func recall[T protocol.Program | protocol.Outcome](m *Memo, k key) (T, bool) {
	m.mutex.Lock()
	data := m.answers[k]
	m.mutex.Unlock()
	answer, err := protocol.Decode[T](append([]byte(nil), data...))
	return answer, err == nil
}

// Before returns a Start whose interpreters ask the memo first. They remember no fault of ours, which may be the machine's.
func (m *Memo) Before(start engine.Start) engine.Start {
	return func() engine.Interpreter { return &remembering{Interpreter: start(), memo: m} }
}

type remembering struct {
	engine.Interpreter
	memo     *Memo
	key      key             // of the current build
	unbuilt  *protocol.Build // the current build, until the interpreter is given it
	attached bool            // its cases then depend on their streams
}

func keyOf(build *protocol.Build) key { return sha256.Sum256(protocol.Encode(nil, build)) }

func (r *remembering) Build(ctx context.Context, build protocol.Build) (protocol.Program, error) {
	r.key, r.unbuilt = keyOf(&build), &build
	if program, known := recall[protocol.Program](r.memo, r.key); known {
		return program, ctx.Err()
	}
	return r.build(ctx)
}

func (r *remembering) build(ctx context.Context) (protocol.Program, error) {
	program, err := r.Interpreter.Build(ctx, *r.unbuilt)
	if err == nil && program.Fault == (lang.Text{}) {
		r.memo.add(r.key, protocol.Encode(nil, &program))
		r.unbuilt = nil
	}
	return program, err
}

func (r *remembering) Prepare(ctx context.Context, build protocol.Build) (protocol.Program, protocol.Source, error) {
	r.key, r.unbuilt = keyOf(&build), nil
	return r.Interpreter.Prepare(ctx, build)
}

func (r *remembering) Attach(stdin io.Reader, stdout, stderr io.Writer) {
	r.attached = true
	r.Interpreter.Attach(stdin, stdout, stderr)
}

func (r *remembering) Run(ctx context.Context, c protocol.Case) (protocol.Outcome, error) {
	k := sha256.Sum256(protocol.Encode(r.key[:], &c))
	if outcome, known := recall[protocol.Outcome](r.memo, k); known && !r.attached {
		return outcome, ctx.Err()
	}
	if r.unbuilt != nil {
		if program, err := r.build(ctx); r.unbuilt != nil {
			return protocol.Outcome{Ending: protocol.Fault, Reason: program.Fault}, err
		}
	}
	outcome, err := r.Interpreter.Run(ctx, c)
	if err == nil && isLasting(outcome) && !r.attached {
		r.memo.add(k, protocol.Encode(nil, &outcome))
	}
	return outcome, err
}

// isLasting reports whether another run would end in the same way. A worker that is killed for
// its memory reports no steps, and whether that happens depends on the machine's load.
func isLasting(o protocol.Outcome) bool {
	return o.Ending != protocol.Fault && (o.Ending != protocol.OutOfMemory || o.Steps > 0)
}
