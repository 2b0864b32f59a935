package stategraph

import (
	"context"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// Build enumerates the puzzle's states and moves into a gonum undirected graph,
// finds the components and each state's distances, and solves the puzzle if it
// has a goal. The graph takes about 50 bytes a state and 10 an edge.
func Build(ctx context.Context, p *puzzle.Puzzle, opts Options) (*Graph, error) {
	ctx, err := opts.begin(ctx)
	if err != nil {
		return nil, err
	}
	stored, err := enumerate(ctx, p, engine.New(p), opts)
	if err != nil {
		return nil, err
	}
	if !p.HasGoal() || opts.Depth > 0 {
		return newGraph(stored, nil), nil
	}
	solution, err := NewSolver(Options{}).solve(ctx, p, stored)
	if err == nil && solution.Solvable {
		stored, err = stored.WithSolution(solution.Steps)
	}
	if err != nil {
		return nil, err
	}
	return newGraph(stored, solution), nil
}

// enumerate stores the states in scope, and the moves between them, in flat
// arrays. The methods in gonum.go make those a gonum graph without a copy.
func enumerate(ctx context.Context, p *puzzle.Puzzle, space *engine.Space, opts Options) (*graph.Graph, error) {
	return graph.Build(ctx, p, space, graph.Options{
		Scope: string(opts.Scope), Depth: opts.Depth, MaxSize: limit.Size{States: opts.MaxStates, Edges: opts.MaxEdges},
	})
}
