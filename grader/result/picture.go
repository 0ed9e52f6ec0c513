package result

// A Picture shows a failing case on its grid.
type Picture struct {
	// Kind says what the numbers of Grid are. In a "maze", 0 is empty, 1 a wall, 2 the
	// start, 3 the exit and 4 visited. On a "board" they stand for themselves. For
	// "walls", each adds up those that stand: 1 north, 2 east, 4 south and 8 west.
	Kind string  `json:"kind"`
	Grid [][]int `json:"grid"`
	// Path is a path or a chain, as row and column, up to its faulty step if it has one.
	Path     [][2]int `json:"path,omitempty"`
	PathRole Role     `json:"path_role,omitempty"`
	Marks    []Mark   `json:"marks,omitempty"`
}

// A Mark points at a cell, which may be off the grid, or at one of its walls.
type Mark struct {
	Row    int  `json:"row"`
	Column int  `json:"column"`
	Wall   int  `json:"wall,omitempty"` // 1, 2, 4 or 8, as in a Picture's Grid
	Role   Role `json:"role"`
}

// A Role says why something is shown on a Picture.
type Role string

// The roles on a picture.
const (
	Argument  Role = "argument"  // the call was given it
	Returned  Role = "returned"  // the call returned it
	Faulty    Role = "faulty"    // it is wrong
	Omitted   Role = "omitted"   // it should have been returned
	Different Role = "different" // it is not as in the oracle's answer, though a checker may allow it
)

// What the cells of a maze hold, if they are not empty.
const (
	MazeWall = iota + 1
	MazeStart
	MazeExit
	MazeVisited
)
