package solve

import (
	"context"
	"fmt"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/solve/guided"
	"github.com/slidegraph/slidegraph/puzzle"
)

// guidedSearch makes a runner's search of one of package guided.
func guidedSearch(parts engine.Parts, find func(context.Context, engine.Parts, guided.Meter) (guided.Result, error)) search {
	return func(ctx context.Context, j *job, r *runner) (Result, error) {
		found, err := find(ctx, parts, r)
		switch {
		case err != nil:
			return Result{}, err
		case found.Solvable:
			moves, err := movesOf(j.puzzle, found.Slides)
			if err != nil {
				return Result{}, err
			}
			return j.solvedByMoves(moves)
		case found.Dropped > 0:
			return Result{Reason: fmt.Sprintf("a complete search found no way to the goal, even with %d of the %d pieces taken off the board",
				found.Dropped, len(parts.Pieces))}, nil
		default:
			return j.solvedByPath(nil, nil)
		}
	}
}

// guidedImprovement finds nothing for a puzzle that cannot be taken apart.
func guidedImprovement(ctx context.Context, j *job, found func([]puzzle.Move)) error {
	if j.improver == nil {
		parts, ok := j.space.Parts()
		if !ok {
			return nil
		}
		j.improver = guided.NewImprover(parts)
	}
	return j.improver.Run(ctx, func(slides []guided.Slide) error {
		moves, err := movesOf(j.puzzle, slides)
		if err == nil {
			found(moves)
		}
		return err
	})
}

// movesOf finds the route of each slide by the plain rules.
func movesOf(p *puzzle.Puzzle, slides []guided.Slide) ([]puzzle.Move, error) {
	b := p.Board()
	cell := func(number uint8) puzzle.Cell {
		return puzzle.Cell{Row: int(number) / b.Cols(), Col: int(number) % b.Cols()}
	}
	moves := make([]puzzle.Move, len(slides))
	for i, slide := range slides {
		moves[i], _ = p.Route(b, cell(slide.From), cell(slide.To))
		next, err := p.Apply(b, moves[i])
		if err != nil {
			return nil, fmt.Errorf("internal fault, please report it: no move leads from %v to %v on %v", cell(slide.From), cell(slide.To), b)
		}
		b = next
	}
	return moves, nil
}
