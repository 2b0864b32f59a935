// Package idastar solves boards of distinct tiles with one blank in the fewest
// moves, by iterative-deepening A*.
package idastar

import (
	"context"
	"errors"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// Applies reports whether a [Solver] can take a puzzle: distinct tiles and one
// blank on a rectangle of at least 2x2 with no walls, and a goal that names a
// tile for at least half of the cells. Such a puzzle has a solution unless
// [puzzle.Puzzle.Obstacle] finds a reason, and all metrics agree on it.
func Applies(p *puzzle.Puzzle) bool {
	_, ok := newProblem(p)
	return ok
}

// A Solver keeps its tables from one board to the next. The zero value is ready.
// It is not for use by several goroutines at once.
type Solver struct{}

// Solve returns a shortest solution of a puzzle for which [Applies] holds and
// that has no obstacle. No solution has fewer than atLeast moves, even if the
// search was stopped.
func (s *Solver) Solve(ctx context.Context, p *puzzle.Puzzle) (moves []puzzle.Move, atLeast int, err error) {
	q, ok := newProblem(p)
	if !ok {
		return nil, 0, errors.New("idastar: not a rectangle of distinct tiles with one blank")
	}
	w := newConflictWalker(q)
	w.ctx = ctx
	for length := q.possibleLength(w.estimate); ; length = q.possibleLength(length + 1) {
		if err := limit.Report(ctx, limit.Progress{Task: "searching", States: w.nodes, Bound: length}); err != nil {
			return nil, length, err
		}
		w.path = make([]direction, length)
		if w.walk() {
			return q.moves(p.Board(), w.path), length, nil
		}
		if w.stopped {
			return nil, length, limit.Stopped(ctx)
		}
	}
}
