package main

// ours is the path under which our own packages are.
const ours = "github.com/bareme/bareme/grader/internal/"

// A binding says what an import path stands for.
type binding struct {
	path string
	// only lists the members that are taken from the real package. Nil means all of them.
	only []string
	// without lists members, or methods as "Type.Method", that are not offered.
	without []string
	// own is a package of ours, whose exported members replace or add to the real ones. It
	// must have the real one's name. Its functions may take the machine first, and
	// have a machine.Iface wherever a program has an any.
	own string
	// state names a struct of that package, of which each case has its own: see
	// host.State. Its methods are offered as functions, and its fields as variables.
	state string
}

var bindings = []binding{
	{path: "bufio"},
	{path: "bytes"},
	{path: "fmt", only: []string{"Formatter", "GoStringer", "ScanState", "Scanner", "State", "Stringer"}},
	{path: "io", without: []string{"Pipe", "PipeReader", "PipeWriter"}},
	{path: "io/fs"},
	{path: "math"},
	{path: "math/bits"},
	{path: "math/rand"},
	{path: "math/rand/v2"},
	{path: "path"},
	{path: "sort"},
	{path: "strconv"},
	{path: "strings"},
	{path: "time", without: []string{
		"After", "AfterFunc", "NewTicker", "NewTimer", "Tick", "Ticker", "Timer", "LoadLocation", "LoadLocationFromTZData",
	}},
	{path: "unicode"},
	{path: "unicode/utf8"},
}
