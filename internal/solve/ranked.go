package solve

import (
	"context"
	"math/big"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
)

func ranksFit(ctx context.Context, s *engine.Space, _ Question) bool {
	bytes, ok := s.RankedBytes()
	return ok && bytes <= limit.Memory(ctx)
}

// rankedCensus sweeps one component. Swapping the names of two tiles maps it
// onto the only other one, so that has the same figures.
func rankedCensus(ctx context.Context, s *engine.Space, q Question) (c Census, err error) {
	ranked, err := s.Ranked(ctx)
	if err == nil {
		c, err = countRanked(ctx, ranked, s.Goal())
	}
	if err != nil {
		return c, graph.Unfinished(err, s.KnownComponent().Int64())
	}
	if c.Copies = 1; q.Scope == graph.All {
		c.Copies = 2
	}
	if q.Diameter {
		c.Extremes = new(graph.Extremes)
		*c.Extremes, err = rankedExtremes(ctx, ranked, len(c.Layers)-1)
	}
	return c, err
}

func countRanked(ctx context.Context, r *engine.Ranked, goal *engine.Goal) (c Census, err error) {
	start := r.Start()
	r.Reset()
	r.Add(start)
	c.Edges, err = r.Sweep(ctx, func(size int64) { c.Layers, c.States = append(c.Layers, size), c.States+size })
	if err != nil {
		return c, err
	}
	r.Reset()
	r.Goals(goal, func(s engine.Spot) bool {
		r.Add(s)
		c.Goals++
		return c.Goals%4096 != 0 || ctx.Err() == nil
	})
	if err = limit.Stopped(ctx); err != nil || c.Goals == 0 {
		return c, err
	}
	if c.Goals == 1 && r.Phase(start) == 0 {
		c.OptimalPaths, c.Hardest = big.NewInt(1), len(c.Layers)-1
		return c, nil
	}
	c.Hardest = -1
	_, err = r.Sweep(ctx, func(int64) {
		c.Hardest++
		if r.Phase(start) < 0 {
			c.Moves++
		}
	})
	if err != nil {
		return c, err
	}
	c.OptimalPaths = countRankedPaths(r, start, c.Moves)
	return c, nil
}

func countRankedPaths(r *engine.Ranked, start engine.Spot, moves int) *big.Int {
	var buffer []engine.Spot
	neighbors := func(s engine.Spot) []engine.Spot {
		buffer = r.Expand(s, buffer[:0])
		return buffer
	}
	return csr.CountPaths(start, moves, neighbors, func(s engine.Spot, left int) bool { return r.Phase(s) == left%3 })
}

// rankedExtremes sweeps from each viewpoint but the start, whose eccentricity is given.
func rankedExtremes(ctx context.Context, r *engine.Ranked, fromStart int) (graph.Extremes, error) {
	diameter, radius := fromStart, fromStart
	for _, s := range r.Viewpoints()[1:] {
		r.Reset()
		r.Add(s)
		eccentricity := -1
		if _, err := r.Sweep(ctx, func(int64) { eccentricity++ }); err != nil {
			return graph.Extremes{Diameter: diameter, AtMost: radius + r.LongestWalk()}, err
		}
		diameter, radius = max(diameter, eccentricity), min(radius, eccentricity)
	}
	return graph.Extremes{OwnDiameter: diameter, OwnRadius: radius, Diameter: diameter, AtMost: diameter}, nil
}
