package stategraph

import (
	"context"

	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/solve"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A Solver solves many boards, and reuses graphs and tables between those of one
// puzzle. Its memory stays bounded. It is for one goroutine at a time.
type Solver struct {
	opts    Options
	methods solve.Solver
}

// NewSolver returns a solver with nothing stored yet.
func NewSolver(opts Options) *Solver { return &Solver{opts: opts} }

// Solve is like the function [Solve]. Where several solutions are shortest, the
// one returned may depend on the boards solved before.
func (s *Solver) Solve(ctx context.Context, p *puzzle.Puzzle) (*Solution, error) {
	ctx, err := s.opts.begin(ctx)
	if err != nil {
		return nil, err
	}
	if !p.HasGoal() {
		return nil, ErrNoGoal
	}
	solution, err := s.solve(ctx, p, nil)
	if err == nil && s.opts.Verify {
		solution.Proof, err = proveSolution(ctx, p, solution)
	}
	if err != nil {
		return nil, err
	}
	return solution, nil
}

// solve takes the puzzle's graph, if that is built already.
func (s *Solver) solve(ctx context.Context, p *puzzle.Puzzle, stored *graph.Graph) (*Solution, error) {
	s.methods.Dijkstra = pathToNearestGoal
	var result solve.Result
	var err error
	if s.opts.BestEffort > 0 {
		result, err = s.methods.SolveWithin(ctx, p, s.opts.BestEffort)
	} else {
		result, err = s.methods.Solve(ctx, p, stored)
	}
	if err != nil {
		return nil, &BoundError{result.AtLeast, err}
	}
	return &Solution{
		Solvable: result.Solvable, Steps: result.Steps, Reason: result.Reason,
		Optimal: result.Solvable && result.AtLeast >= len(result.Steps), AtLeast: result.AtLeast,
	}, nil
}
