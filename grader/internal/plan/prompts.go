package plan

// Under prompts: free, nothing marks a text as a prompt but the read that follows it. An output
// is marked on one reading. The others only serve to tell a student that an answer lacks
// its line end, or that a prompt has one.

import (
	"strings"
	"unicode"

	"github.com/bareme/bareme/grader/internal/protocol"
)

// A dialogue is an output, cut at each read.
type dialogue struct {
	opening string   // before the first read
	turns   []string // between two reads
	closing string   // after the last
}

func dialogueOf(outcome protocol.Outcome) dialogue {
	var d dialogue
	output, from := string(outcome.Output), 0
	for i, read := range outcome.Reads {
		read = min(max(read, from), len(output))
		if i == 0 {
			d.opening = output[:read]
		} else {
			d.turns = append(d.turns, output[from:read])
		}
		from = read
	}
	d.closing = output[from:]
	return d
}

// read returns the closing, after what keep leaves of each turn.
func (d dialogue) read(keep func(turn string) string) string {
	var kept strings.Builder
	for _, turn := range d.turns {
		kept.WriteString(keep(turn))
	}
	return kept.String() + d.closing
}

// wholeLines leaves out an unfinished line.
func wholeLines(turn string) string { return turn[:strings.LastIndexByte(turn, '\n')+1] }

// cutLastLine parts a text before its last line that is not blank.
func cutLastLine(text string) (before, line string) {
	text = strings.TrimRightFunc(text, unicode.IsSpace)
	before = wholeLines(text)
	return before, text[len(before):]
}

// withoutQuestion leaves out the last line, finished or not, if it ends as a question does or starts as the first one did.
func (d dialogue) withoutQuestion(turn string) string {
	before, line := cutLastLine(turn)
	_, first := cutLastLine(d.opening)
	if strings.TrimRight(line, ":?>") != line || firstWord(line) != "" && firstWord(line) == firstWord(first) {
		return before
	}
	return wholeLines(turn)
}

// withoutRepeat leaves out the first prompt where it comes again, even on the line of an answer.
func (d dialogue) withoutRepeat(turn string) string {
	return strings.TrimSuffix(turn, d.opening[len(wholeLines(d.opening)):])
}

func firstWord(line string) string {
	return strings.TrimSuffix(line, strings.TrimLeftFunc(line, unicode.IsLetter))
}

// Printed returns the output of a call, less its prompts if the test leaves them free.
func (t *Test) Printed(outcome protocol.Outcome) string {
	if !t.FreePrompts {
		return string(outcome.Output)
	}
	return dialogueOf(outcome).read(wholeLines)
}

// OtherReadings returns the texts that a student may have meant an output to stand for.
func (t *Test) OtherReadings(outcome protocol.Outcome) []string {
	d := dialogueOf(outcome)
	if !t.FreePrompts || len(d.turns) == 0 {
		return nil
	}
	last := len(d.turns) - 1
	waiting := dialogue{d.opening, d.turns[:last], d.turns[last] + d.closing} // it answers, and then reads once more
	return []string{
		d.read(d.withoutQuestion), waiting.read(wholeLines), waiting.read(d.withoutQuestion),
		d.read(d.withoutRepeat), strings.Join(d.turns, "") + d.closing,
	}
}
