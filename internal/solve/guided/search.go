// Package guided solves puzzles by way of smaller ones that drop some pieces.
// Dropping a piece never makes a solution longer, so the exact distances of a
// smaller puzzle are lower bounds for the whole, and if it has no solution then
// neither has the whole. Pieces are put back one at a time, first the one that
// is most often in the way of the smaller puzzle's shortest solutions.
//
//   - [Narrow] keeps, of each smaller puzzle, only what a solution of a given
//     length can use. It suits roomy boards.
//   - [AStar] searches the whole puzzle, with one smaller puzzle as its
//     heuristic. It suits large Rush Hours.
//   - An [Improver] finds any solution, and then shortens it.
package guided

import (
	"context"

	"github.com/slidegraph/slidegraph/internal/engine"
)

// A Meter follows a search.
type Meter interface {
	// Spend counts work, in units of about a nanosecond. An error stops the search.
	Spend(work int) error
	// Invest is Spend for work that proves nothing yet, but makes later work faster.
	Invest(work int) error
	// Prove tells that no solution has fewer moves.
	Prove(atLeast int)
}

// What the searches spend.
const (
	refineCost  = 60   // for each edge of a corridor
	measureCost = 60   // the same
	examineCost = 4000 // for each piece
	greedyCost  = 300  // for each node that is made
	searchCost  = 100  // the same
)

// A Result is a shortest solution, or that there is none.
type Result struct {
	Solvable bool
	Slides   []Slide
	Dropped  int           // if not solvable: how many pieces the proof did without
	Stuck    *engine.Stand // or else: a piece that never gets to where the goal allows it
}

// Narrow tries each length in turn. For each, it puts pieces back until no path
// is short enough, or one solves the whole puzzle.
func Narrow(ctx context.Context, parts engine.Parts, meter Meter) (Result, error) {
	p := newProblem(parts)
	if answer := p.stuckPiece(); answer != nil {
		return *answer, nil
	}
	for bound := newCorridor(p, 0).needs; bound < unbounded; bound++ {
		meter.Prove(bound)
		for c := newCorridor(p, bound); c.atLeast() <= bound; {
			answer, blocker := c.examine()
			if answer != nil {
				return *answer, nil
			}
			var err error
			if c, err = c.addPiece(ctx, blocker, meter); err != nil {
				return Result{}, err
			}
			if !c.cut && c.states[0].toGoal == unreachable {
				return Result{Dropped: len(c.absent)}, nil
			}
		}
	}
	return Result{}, errTooLarge
}

// addPiece returns the measured corridor that has one more piece. It spoils c.
func (c *corridor) addPiece(ctx context.Context, piece int, meter Meter) (*corridor, error) {
	if err := c.trim(ctx); err != nil {
		return nil, err
	}
	c, err := c.refine(ctx, piece, meter.Spend)
	if err != nil {
		return nil, err
	}
	if err := meter.Spend(measureCost*len(c.edges) + examineCost*len(c.pieces)); err != nil {
		return nil, err
	}
	return c, c.measure(ctx)
}
