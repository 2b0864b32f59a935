package solve

import (
	"context"
	"errors"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/solve/idastar"
)

// steppedTiles are the traits that IDA* serves whatever the metric. It moves a
// piece by one cell, so the line and piece metrics suit it only with one blank.
const steppedTiles = engine.TileRules | engine.BlockRules | engine.Walls | engine.RepeatedPieces | engine.PartialGoal

// manyTiles leaves small spaces to breadth-first search, which needs no tables
// and answers a batch from one stored graph. Numbered boards need no such help.
func manyTiles(ctx context.Context, j *job) bool {
	const sweptPlacements = 2_000_000
	return j.space.Permutations() || !placementsAtMost(ctx, j.space, sweptPlacements)
}

func iterativeDeepening(ctx context.Context, j *job) (Result, error) {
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
