package result

// An Outline is what an exercise asks, and for how many points.
type Outline struct {
	Name, Title string
	Hash        string // as in an ExerciseResult
	Max         float64
	Questions   []QuestionOutline
}

// A QuestionOutline is one question of an Outline.
type QuestionOutline struct {
	ID     string
	Title  string // may be empty
	Max    float64
	Manual bool // it is answered in prose
	// OwnMax is what the exercise gives the question. It differs from Max if the teacher has chosen other points.
	OwnMax float64
}
