package lower

// On each call, yaegi allocates a frame and then, one by one, room for every expression in
// the function. So several of the program's functions are written into one of yaegi's,
// where they call each other with a goto (jump.go). This file decides which.
//
// The entries share a frame. A function that the host calls starts another. Any other
// function joins the frame of its callers, or starts its own if they are in several.

import (
	"math"
	"slices"
	"strconv"

	"github.com/bareme/bareme/grader/internal/golang/machine"
)

// frameRoom is how many statements may join a function in its frame. Each call of it
// pays for them all, in time and in memory, so a goroutine's functions take in none.
const frameRoom = 150

// A frame is a function of the core.
type frame struct {
	name    string
	tenants []*function
	doors   []*function // the tenants that can be called from outside
	body    []stmt
	code    machine.Code
}

// A tenancy is a function's place in a frame.
type tenancy struct {
	frame   *frame // nil if nothing calls the function, since its only callers were declined
	founder bool   // it starts a frame
	isEntry bool
	putOff  bool       // it is named by a defer or a go
	kinds   []callKind // of the dynamic calls that may reach it

	returns []route // one for each place that calls it
}

// shareFrames puts the functions in frames.
func (p *program) shareFrames() []*frame {
	for _, f := range p.queue {
		f.founder = f.calledByHost()
	}
	for {
		if frames, settled := p.fillFrames(); settled {
			return frames
		}
	}
}

// fillFrames makes a frame for the entries, and one for each founder. It must be run again
// if it finds that a function is called from two frames, which makes that one a founder.
func (p *program) fillFrames() (frames []*frame, settled bool) {
	settled = true
	var founders []*function
	for _, f := range p.queue {
		if f.frame = nil; f.founder {
			founders = append(founders, f)
		}
	}
	fill := func(room int, first ...*function) {
		in := &frame{name: "F" + strconv.Itoa(len(frames))}
		frames = append(frames, in)
		for _, f := range first {
			in.add(f)
		}
		for i := 0; i != len(in.tenants); i++ { // they grow meanwhile
			for _, s := range in.tenants[i].stmts {
				for _, callee := range in.tenants[i].likelyCallees(s) {
					switch {
					case callee.founder || callee.frame == in:
					case callee.frame != nil:
						callee.founder, settled = true, false
					case len(callee.stmts) > room:
						callee.founder, founders = true, append(founders, callee)
					default:
						room -= len(callee.stmts)
						in.add(callee)
					}
				}
			}
		}
	}
	fill(math.MaxInt, slices.DeleteFunc(slices.Clone(p.entries), func(f *function) bool { return f.founder })...)
	for i := 0; i != len(founders); i++ { // they grow too
		fill(founders[i].room(), founders[i])
	}
	for _, f := range p.queue {
		if f.escapes && f.frame == nil { // no call of it was foreseen
			f.founder, settled = true, false
		}
	}
	return frames, settled
}

func (f *function) room() int {
	if f.threaded {
		return 0
	}
	return frameRoom
}

func (in *frame) add(f *function) {
	if f.frame == in {
		return
	}
	f.frame, in.tenants = in, append(in.tenants, f)
	if f.founder || f.isEntry || f.escapes {
		in.doors = append(in.doors, f)
	}
}
