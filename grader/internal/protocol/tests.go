package protocol

// Tests are the Go tests of one package, with what is needed to build them as go test would.
// Every name is a path in the exercise's folder, with forward slashes.
//
// An engine gives each case the files of such a build by itself: the Build's Data, then the
// student's files where those leave room. The case starts in the Tested folder.
type Tests struct {
	Module  string   // the path in the exercise's go.mod, or ""
	Folders []Folder // every package of the exercise, with tests or without
	Tested  string   // the Dir of the one whose tests these are
	Files   []File   // its _test.go files
	Given   []File   // the files that every student is given, in any of Folders
}

// A Folder is one package of an exercise.
type Folder struct {
	Dir  string // "." for the top
	Name string // in its package clause, without _test
}

// Subtests says which parts of a Go test are run. A subtest is named as go test prints it,
// less the test's own name: "no_file", or "errors/no_file". The zero Subtests runs them all.
type Subtests struct {
	Only    string   // runs with the tests around it and those inside it, and no other
	Without []string // these are not started
}

// A TestReport is the state of package testing at the end of a case.
type TestReport struct {
	// Records has the test, then its subtests in the order in which they started. It is empty if the
	// test never started. Past a limit, subtests that passed are left out, but never the one named by Only.
	Records []TestRecord
	// Printed is what an example wrote to os.Stdout. Whoever asked for the case compares it.
	Printed []byte
}

// A TestRecord is what became of one test or subtest.
type TestRecord struct {
	Name     string // in full: "TestLoad/no_file"
	Finished bool   // it ran to its end, its subtests and clean-ups included
	Failed   bool   // it, or one of its subtests, has failed
	Skipped  bool
	Messages []TestMessage // the first few
}

// A TestMessage is the text of one call of Log, Error, Fatal, Skip or their like.
type TestMessage struct {
	At      Position // of the call, in a test's file
	Text    string
	Failure bool // the call failed the test
}
