package result

import "github.com/bareme/bareme/grader/lang"

// ComparisonFormat is the version of a Comparison's JSON. Fields may be added within a version.
const ComparisonFormat = 1

// A Comparison says which works look copied; see docs/teacher/copies.md. It is for the teacher alone.
type Comparison struct {
	Format int `json:"format"`
	// Pairs holds every flagged pair, then the identical ones, then the closest of the others.
	Pairs []Pair `json:"pairs"`
	// Rings holds each set of three works or more that flagged pairs tie together.
	Rings []Ring `json:"rings,omitempty"`
	// Notes says where the comparison can tell little.
	Notes []lang.Text `json:"notes,omitempty"`
}

// A Pair is two works that share code in one exercise.
type Pair struct {
	A        string  `json:"a"` // the id of a student of the class
	B        *string `json:"b"` // nil for the model solution
	Exercise string  `json:"exercise"`
	// Score grows with how much they share and how rare that is. It is no percentage.
	Score   float64 `json:"score"`
	Flagged bool    `json:"flagged"`
	// Questions holds the ids of those in which they are alike, the most telling first.
	Questions []string `json:"questions"`

	// NameA and NameB are the students' names, or their groups'.
	NameA     string `json:"name_a"`
	NameB     string `json:"name_b,omitempty"`
	Earlier   bool   `json:"earlier,omitempty"`   // B is from another class
	Identical bool   `json:"identical,omitempty"` // the files that hold their answers are the same, byte for byte
	// Functions holds the functions of Questions.
	Functions []string `json:"functions"`
	// Evidence has an item for each of Functions. In a long list, only some pairs have any.
	Evidence []Evidence `json:"evidence,omitempty"`
}

// Evidence is the two versions of one function, with their helpers.
type Evidence struct {
	Function string    `json:"function"`
	A        []Excerpt `json:"a"`
	B        []Excerpt `json:"b"`
	// Others counts the other works that answer the question, and Alike those of them that have most of what the two share.
	Others int `json:"others"`
	Alike  int `json:"alike"`
	// Names and Comments are in both versions, and in few others. They do not count in the score.
	Names    []string `json:"names,omitempty"`
	Comments []string `json:"comments,omitempty"`
}

// An Excerpt is some lines of a file.
type Excerpt struct {
	File    string       `json:"file"`
	Line    int          `json:"line"` // the number of the first
	Text    string       `json:"text"`
	Omitted int          `json:"omitted,omitempty"` // lines that follow, and were too many to keep
	Shared  []SharedLine `json:"shared,omitempty"`
}

// A SharedLine is one whose code the other version has too, in some form.
type SharedLine struct {
	Line int `json:"line"`
	// Others counts the other works that have all that the two share on this line.
	Others int `json:"others"`
}

// A Ring is several works that look copied from one another, or from one source.
type Ring struct {
	Exercise string   `json:"exercise"`
	Members  []Member `json:"members"`
}

// A Member is one work of a Ring.
type Member struct {
	ID      *string `json:"id"` // nil for the model solution
	Name    string  `json:"name,omitempty"`
	Earlier bool    `json:"earlier,omitempty"`
}
