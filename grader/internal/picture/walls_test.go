package picture

import "testing"

func TestTheWallThatACheckerNamesIsMarked(t *testing.T) {
	const feedback = "Wrong answer: wall S of cell (1, 2) still blocks the corridor that starts at (0, 2)."
	if south, east := 2, 1; !namesWall(feedback, cell{1, 2}, south) || namesWall(feedback, cell{1, 2}, east) || namesWall(feedback, cell{0, 2}, south) {
		t.Error("only the south wall of (1, 2) is named")
	}
}
