package toolchain

import (
	"path"
	"regexp"
	"strconv"
	"strings"

	"github.com/bareme/bareme/grader/internal/protocol"
)

var (
	// A frame is a line that names a function of the program, then one with its place.
	frame = regexp.MustCompile(`(?m)^(?:created by )?(?:main|\S+/` + mainFolder + `/\d+)\..*\n\t(.*):(\d+)(?: \+0x.*| fp=.*)?$`)

	// refusedSize finds the size of an allocation that the system refused.
	refusedSize = regexp.MustCompile(`cannot allocate (\d+)-byte block|runtime\.(?:sysMapOS\(\w+\??, |mallocgc\()(0x\w+)`)
)

// locate returns the student's innermost line in stack traces, if there is one.
func locate(trace string, files []protocol.File) protocol.Position {
	for _, match := range frame.FindAllStringSubmatch(trace, -1) {
		// The compiler may put a folder in front of the name in a line directive.
		var at protocol.Position
		for _, file := range files {
			if strings.HasSuffix("/"+match[1], path.Clean("/"+file.Name)) && len(file.Name) > len(at.File) {
				at.File = file.Name
			}
		}
		if at.File != "" {
			at.Line, _ = strconv.Atoi(match[2]) // 0, for no line, if it overflows
			return at
		}
	}
	return protocol.Position{}
}

// reveal takes the generated part off the names in some texts. Package source
// writes such a name as _PREFIX_TAG_NAME, and an entry as _PREFIX_TAG.
func reveal(entry string, texts ...*string) {
	prefix := entry[:strings.LastIndex(entry, "_")+1]
	for _, text := range texts {
		if prefix != "" && strings.Contains(*text, prefix) {
			*text = regexp.MustCompile(regexp.QuoteMeta(prefix)+`[a-z0-9]+_`).ReplaceAllString(*text, "")
		}
	}
}

// explainDeath reads what the runtime printed as a program died, and reports whether
// that is surely the student's doing. The student's code cannot write there.
// A fast allocator may reach the system's limit before the harness stops it, and be refused
// even a little. That is its own doing if the machine has plenty.
func explainDeath(lastWords string, plenty bool) (protocol.Outcome, bool) {
	cause, trace, _ := strings.Cut(lastWords, "\n\ngoroutine ")
	dying, _, _ := strings.Cut(trace, "\n\n")
	outcome := protocol.Outcome{Trace: dying}
	_, fatal, _ := strings.Cut(cause, "fatal error: ")
	fatal, _, _ = strings.Cut(fatal, "\n")
	switch thrown, panicked := strings.CutPrefix(cause, "panic: "); {
	case strings.HasPrefix(dying, "1 "): // the first goroutine is the harness's
	case panicked:
		thrown, _, _ = strings.Cut(thrown, "\n[signal ")
		outcome.Ending, outcome.Panic = protocol.Panicked, thrown
	case strings.HasPrefix(fatal, "sync: "):
		outcome.Ending, outcome.Panic = protocol.Panicked, "fatal error: "+fatal
	case fatal == "stack overflow":
		outcome.Ending = protocol.TooDeep
	case (strings.Contains(fatal, "out of memory") || strings.Contains(fatal, "cannot allocate memory")) && (plenty || askedTooMuch(lastWords)):
		outcome.Ending = protocol.OutOfMemory
	}
	return outcome, outcome.Ending != protocol.Fault
}

// askedTooMuch tells a giant allocation from a machine that is short of memory.
func askedTooMuch(lastWords string) bool {
	match := refusedSize.FindStringSubmatch(lastWords)
	if match == nil {
		return false
	}
	size, err := strconv.ParseUint(match[1]+match[2], 0, 64)
	return err == nil && size > protocol.MaxMemory
}
