package idastar

import (
	"testing"

	"github.com/slidegraph/slidegraph/internal/testkit"
)

func TestSolvesHardestEightPuzzle(t *testing.T) {
	p := testkit.Puzzle(t, "867/254/3.1", "", "", "")
	moves, _, err := new(Solver).Solve(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	steps, err := p.Replay(moves)
	if err != nil || len(steps) != 31 || !p.Solved(steps[30].Board) {
		t.Errorf("got %d steps, %v; want 31 that solve it", len(steps), err)
	}
}
