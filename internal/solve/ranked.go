package solve

import (
	"context"
	"math/big"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
)

// CountRanked is [Count] for a space that can be ranked.
func CountRanked(ctx context.Context, r *engine.Ranked, goal *engine.Goal) (c Census, err error) {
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

// MeasureRanked returns the diameter and radius, given the start's eccentricity.
// If it is stopped, they are those of the viewpoints swept so far.
func MeasureRanked(ctx context.Context, r *engine.Ranked, fromStart int) (diameter, radius int, err error) {
	diameter, radius = fromStart, fromStart
	for _, s := range r.Viewpoints()[1:] {
		r.Reset()
		r.Add(s)
		eccentricity := -1
		if _, err = r.Sweep(ctx, func(int64) { eccentricity++ }); err != nil {
			break
		}
		diameter, radius = max(diameter, eccentricity), min(radius, eccentricity)
	}
	return diameter, radius, err
}
