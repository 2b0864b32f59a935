package solve

import (
	"context"
	"errors"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/solve/idastar"
	"github.com/slidegraph/slidegraph/puzzle"
)

// tileTraits are those that IDA* serves.
const tileTraits = singleCells | engine.PushMetric

// manyTiles leaves small spaces to breadth-first search, which needs no tables
// and answers a batch from one stored graph. Numbered boards need no such help.
func manyTiles(ctx context.Context, j *job) bool {
	const sweptPlacements = 2_000_000
	return j.space.Permutations() || !placementsAtMost(ctx, j.space, sweptPlacements)
}

func openTiles(ctx context.Context, j *job) bool { return !isMaze(j) && manyTiles(ctx, j) }
func mazeTiles(ctx context.Context, j *job) bool { return isMaze(j) && manyTiles(ctx, j) }

// isMaze reports whether a lone blank has few choices, as in a maze. Layers then
// grow slowly, so a breadth-first search gets far, and deepening takes many passes.
func isMaze(j *job) bool {
	if t := j.space.Traits(); !t.Has(engine.Walls) || t.Has(engine.SeveralBlanks) {
		return false
	}
	const fewChoices = 1.25
	board, arrivals, departures := j.puzzle.Board(), 0, 0
	for c, label := range board.All() {
		ways := 0
		for _, step := range []puzzle.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}} {
			if label != puzzle.Wall && board.At(puzzle.Cell{Row: c.Row + step.Row, Col: c.Col + step.Col}) != puzzle.Wall {
				ways++
			}
		}
		arrivals, departures = arrivals+ways, departures+ways*(ways-1)
	}
	return float64(departures) < fewChoices*float64(arrivals)
}

func iterativeDeepening(ctx context.Context, j *job) (Result, error) {
	if t := j.space.Traits(); t.Has(engine.SeveralBlanks) && t.Has(engine.LineMetric|engine.PieceMetric) {
		return Result{}, errGiveWay // IDA* moves a piece by one cell
	}
	moves, atLeast, err := j.tiles.Solve(ctx, j.puzzle)
	switch {
	case errors.Is(err, idastar.ErrUnsolvable):
		return Result{Reason: err.Error()}, nil
	case errors.Is(err, idastar.ErrDeclined):
		return Result{}, errGiveWay
	case err != nil:
		return Result{AtLeast: atLeast}, err
	}
	return j.solvedByMoves(moves)
}
