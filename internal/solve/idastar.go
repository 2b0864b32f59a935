package solve

import "context"

func iterativeDeepening(ctx context.Context, j *job) (Result, error) {
	moves, atLeast, err := j.numbered.Solve(ctx, j.puzzle)
	if err != nil {
		return Result{AtLeast: atLeast}, err
	}
	return j.solvedByMoves(moves)
}
