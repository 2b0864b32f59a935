package solve

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
)

// A Question says what a census must cover.
type Question struct {
	Scope    string
	Diameter bool
}

// A Census describes the start's component.
type Census struct {
	States, Edges int64
	Layers        []int64
	Goals         int64

	// These have a meaning only if there are goals.
	Moves        int
	OptimalPaths *big.Int
	Hardest      int

	// These are set by [Count].
	Copies   int             // the graph in scope is so many components just like this one
	Extremes *graph.Extremes // if asked for, without Ends; beside an error, just its bounds
}

// Count takes a census without storing the graph, if some method can.
func Count(ctx context.Context, s *engine.Space, q Question) (c Census, ok bool, err error) {
	for _, m := range censusMethods {
		if m.suits(ctx, s, q) {
			c, err = m.run(ctx, s, q)
			return c, true, err
		}
	}
	return Census{}, false, nil
}

// CountStored takes the census of a stored graph.
func CountStored(g *graph.Graph) Census {
	own := g.StartComponent()
	c := Census{States: int64(own.Len()), Edges: int64(own.Edges()), Layers: csr.Layers(g.Distance[:own.Len()])}
	toGoal := g.ToGoal[:own.Len()]
	if toGoal[0] == csr.Unreached {
		return c
	}
	c.Moves, c.Hardest, c.OptimalPaths = int(toGoal[0]), int(slices.Max(toGoal)), own.CountShortestPaths(0, toGoal)
	for _, solved := range g.Goal[:own.Len()] {
		if solved {
			c.Goals++
		}
	}
	return c
}

// Extremes is [graph.Graph.Extremes] without the ends, by the fastest method.
func Extremes(ctx context.Context, g *graph.Graph) (graph.Extremes, error) {
	if ranksFit(ctx, g.Space, Question{}) {
		extremes, err := rankedExtremes(ctx, g.Space.Ranked(), int(slices.Max(g.Distance)))
		if !errors.Is(err, limit.ErrMemory) {
			return extremes, err
		}
	}
	return g.Extremes(ctx)
}
