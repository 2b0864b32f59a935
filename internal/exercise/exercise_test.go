package exercise

import (
	"errors"
	"slices"
	"testing"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/testkit"
	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

const fifteen = "1,2,3,4/5,6,7,8/9,10,11,12/13,14,15,."

func draw(t *testing.T, p *puzzle.Puzzle, seed int64, low, high int) (boards []string) {
	t.Helper()
	g := New(p, seed)
	for range 3 {
		e, err := g.Draw(t.Context(), low, high)
		if err != nil {
			t.Fatalf("%v: %v", p.Board(), err)
		}
		opts := p.Options()
		opts.Goal = p.Goal() // a swap is of the new board's own pieces
		own, err := puzzle.New(e.Board, opts)
		if err != nil {
			t.Fatal(err)
		}
		solution, err := stategraph.Solve(t.Context(), own, stategraph.Options{})
		if err != nil || !solution.Solvable || len(solution.Steps) != e.Moves || e.Moves < low || e.Moves > high {
			t.Fatalf("%v is said to take %d moves, of %d to %d; solving gives %+v, %v", e.Board, e.Moves, low, high, solution, err)
		}
		if slices.Contains(boards, e.Board.String()) {
			t.Errorf("%v is drawn twice", e.Board)
		}
		boards = append(boards, e.Board.String())
	}
	return boards
}

func TestBoardsHaveTheLengthAskedFor(t *testing.T) {
	for _, c := range []struct {
		board, goal string
		metric      puzzle.Metric
		low, high   int
	}{
		{fifteen, "", "", 31, 31},
		{"2,1,3,4/5,6,7,8/9,10,11,12/13,14,15,.", "", "", 5, 12},
		{fifteen, "", puzzle.PushMetric, 6, 6},
		{"abc/d#e/f..", "?a?/???/b??", "", 9, 9},
		{"A*./**B", "", "", 10, 14},
		{"BAAC/BAAC/DEEF/D**F/*..*", "", "", 20, 20},
		{"12/3./45", "12/34/5.", "", 15, 1000},
	} {
		draw(t, testkit.Puzzle(t, c.board, c.goal, "", c.metric), 1, c.low, c.high)
	}
}

func TestTheSeedDecides(t *testing.T) {
	p := testkit.Puzzle(t, fifteen, "", "", "")
	first := draw(t, p, 7, 20, 20)
	if again, other := draw(t, p, 7, 20, 20), draw(t, p, 8, 20, 20); !slices.Equal(first, again) || slices.Equal(first, other) {
		t.Errorf("seed 7 gave %v and %v, and seed 8 %v", first, again, other)
	}
}

func TestGivesUp(t *testing.T) {
	g := New(testkit.Puzzle(t, fifteen, "", "", ""), 1)
	for i := range 3 {
		if _, err := g.Draw(t.Context(), 1, 1); errors.Is(err, ErrNotFound) != (i == 2) {
			t.Errorf("board %d of the two that take one move: %v", i+1, err)
		}
	}
	_, err := New(testkit.Puzzle(t, "123/45.", "", "", ""), 1).Draw(t.Context(), 23, 23)
	if want := "no new board was found: the nearest to 23 moves took 21"; !errors.Is(err, limit.ErrLimit) || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}
