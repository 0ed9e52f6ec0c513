package world

// This file names a case's tests, chooses among them, and keeps a bounded record of them.

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/internal/protocol"
)

const (
	maxMessages = 10      // of one test that only log, and as many that fail or skip it
	maxText     = 8 << 10 // bytes of a message or of a name

	// The records of the subtests that passed may take roomForRecords bytes, and so
	// may the others. Each counts for recordSize more than its texts.
	roomForRecords = 256 << 10
	recordSize     = 128
)

// An entry is what the log knows of a test.
type entry struct {
	protocol.TestRecord
	rank           int  // in the order in which tests start; 0 for one that is not reported
	paused         bool // it waits in Parallel
	needed         bool // it is reported, whatever room is left
	logs, verdicts int  // how many messages of each kind it has made
}

// add keeps a message if it is among the first of its kind. A decisive one fails or skips the test.
func (e *entry) add(message protocol.TestMessage, decisive bool) {
	count := &e.logs
	if decisive {
		count = &e.verdicts
	}
	if *count++; *count <= maxMessages {
		message.Text = shortened(message.Text)
		e.Messages = append(e.Messages, message)
	}
}

func shortened(text string) string {
	if len(text) <= maxText {
		return text
	}
	return strings.ToValidUTF8(text[:maxText], "") + "…"
}

func (e *entry) size() int {
	size := recordSize + min(len(e.Name), maxText)
	for _, message := range e.Messages {
		size += recordSize + len(message.Text)
	}
	return size
}

// A testLog is the part of a World that knows its tests.
type testLog struct {
	wanted  protocol.Subtests
	top     *Test
	started int
	uses    map[string]int  // of each name
	entries map[*entry]bool // those to report

	passedSize, othersSize int
	printed                []byte // by an example
}

func (l *testLog) beginTop(t *Test, name string) {
	if l.top == nil {
		l.entries = map[*entry]bool{}
	} else {
		t.TestRecord = l.top.TestRecord
		delete(l.entries, &l.top.entry)
	}
	t.TestRecord.Name, t.Finished, t.rank, t.needed = name, false, 1, true
	l.top, l.uses, l.entries[&t.entry] = t, map[string]int{}, true
}

// begin names a subtest, and reports whether it is to run.
func (l *testLog) begin(t *Test, name string) (wanted bool) {
	if t.parent.rank == 0 {
		return true
	}
	t.TestRecord.Name = l.unique(t.parent.Name()+"/"+printable(name), name == "")
	name = strings.TrimPrefix(t.Name(), l.top.Name()+"/")
	only := l.wanted.Only
	if only != "" && !holds(only, name) && !holds(name, only) ||
		slices.ContainsFunc(l.wanted.Without, func(unwanted string) bool { return holds(unwanted, name) }) {
		return false
	}
	l.started++
	t.rank, t.needed, l.entries[&t.entry] = l.top.rank+l.started, holds(name, only), true
	return true
}

// holds reports whether a test is the other, or is around it.
func holds(outer, inner string) bool {
	rest, found := strings.CutPrefix(inner, outer)
	return found && (rest == "" || rest[0] == '/')
}

// printable writes a subtest's name as go test does.
func printable(name string) string {
	var out strings.Builder
	for _, r := range name {
		switch {
		case unicode.IsSpace(r):
			out.WriteByte('_')
		case strconv.IsPrint(r):
			out.WriteRune(r)
		default:
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// unique numbers a name that has been used before, or one that must be.
func (l *testLog) unique(name string, numbered bool) string {
	if l.uses[name] == 0 && !numbered {
		l.uses[name]++
		return name
	}
	for {
		candidate := fmt.Sprintf("%s#%02d", name, l.uses[name])
		if l.uses[name]++; l.uses[candidate] == 0 {
			l.uses[candidate]++
			return candidate
		}
	}
}

// finish notes the end of a test, and forgets it if there is no room for it.
func (l *testLog) finish(t *Test) {
	t.Finished = true
	used := &l.passedSize
	if t.TestRecord.Failed || t.TestRecord.Skipped {
		used = &l.othersSize
	}
	if *used >= roomForRecords && !t.needed {
		delete(l.entries, &t.entry)
		return
	}
	if *used += t.size(); t.parent != nil {
		t.parent.needed = true
	}
}

// TestReport returns what protocol.Outcome holds as its Test, or nil if no test has started.
// A subtest that still waits in Parallel is left out, so those that are not Finished were running.
func (w *World) TestReport() *protocol.TestReport {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.tests.top == nil {
		return nil
	}
	var entries []*entry
	for e := range w.tests.entries {
		if !e.paused || e.needed {
			entries = append(entries, e)
		}
	}
	slices.SortFunc(entries, func(a, b *entry) int { return cmp.Compare(a.rank, b.rank) })
	report := &protocol.TestReport{Printed: bytes.Clone(w.tests.printed)}
	for _, e := range entries {
		record := e.TestRecord
		record.Name, record.Messages = shortened(record.Name), slices.Clone(record.Messages)
		report.Records = append(report.Records, record)
	}
	return report
}

// CaptureExample returns the number of a new stream. What is written there is the report's Printed.
func (w *World) CaptureExample() (fd int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.tests.printed = nil
	return w.register(&file{node: newStream(nil, exampleOutput{w}), writable: true})
}

type exampleOutput struct{ w *World }

func (o exampleOutput) Write(p []byte) (int, error) {
	o.w.mu.Lock()
	room := protocol.MaxOutput - len(o.w.tests.printed)
	o.w.tests.printed = append(o.w.tests.printed, p[:min(len(p), room)]...)
	o.w.mu.Unlock()
	if len(p) > room {
		o.w.end(protocol.Outcome{Ending: protocol.TooMuchOutput})
	}
	return len(p), nil
}
