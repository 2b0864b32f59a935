package stategraph

import (
	"context"
	"slices"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/solve"
	"github.com/slidegraph/slidegraph/puzzle"
)

// Analyze is the function [Analyze] for a graph that is already built. The scope
// in opts plays no part.
func (g *Graph) Analyze(ctx context.Context, opts Options) (*Stats, error) {
	ctx, err := opts.begin(ctx)
	if err != nil {
		return nil, err
	}
	if g.depth > 0 {
		return nil, errPartial
	}
	stats := &Stats{
		Scope: g.scope, States: int64(g.NumStates()), Edges: int64(g.NumEdges()),
		Components: len(g.ranks), ComponentSizes: tally(g.ComponentSizes()), Start: startStats(g.puzzle, g.census()),
	}
	if !opts.NoDiameter {
		if err := g.measure(ctx, stats); err != nil {
			return stats, err
		}
	}
	if opts.Verify {
		return g.proveStats(ctx, stats)
	}
	return stats, nil
}

var errPartial = &puzzle.InvalidError{Reason: "a graph that was built to a depth is only a part of the puzzle's, so it cannot say this"}

func tally(largestFirst []int) (sizes []ComponentSize) {
	for i, size := range largestFirst {
		if i == 0 || size != largestFirst[i-1] {
			sizes = append(sizes, ComponentSize{Size: int64(size)})
		}
		sizes[len(sizes)-1].Count++
	}
	return sizes
}

func (g *Graph) census() solve.Census {
	own := g.part(0)
	c := solve.Census{States: int64(own.Len()), Edges: int64(own.Edges()), Layers: make([]int64, g.distance[own.Len()-1]+1)}
	for _, d := range g.distance {
		c.Layers[d]++
	}
	if moves, ok := g.ToGoal(0); ok {
		toGoal := g.toGoal[:own.Len()]
		c.Moves, c.Hardest, c.OptimalPaths = moves, int(slices.Max(toGoal)), own.ShortestPaths(0, toGoal)
		for _, d := range toGoal {
			if d == 0 {
				c.Goals++
			}
		}
	}
	return c
}

// measure finds the diameters, or sets the bounds and returns why it stopped.
func (g *Graph) measure(ctx context.Context, stats *Stats) error {
	if !canRank(ctx, g.space) {
		return g.measureStored(ctx, stats)
	}
	ranked, err := g.space.Ranked(ctx)
	if err != nil {
		return g.measureStored(ctx, stats)
	}
	return measureRanked(ctx, g.puzzle, ranked, stats)
}

func measureRanked(ctx context.Context, p *puzzle.Puzzle, ranked *engine.Ranked, stats *Stats) error {
	diameter, radius, err := solve.MeasureRanked(ctx, ranked, len(stats.Start.Layers)-1)
	if err != nil {
		// Moving the blank to the cell of a viewpoint takes at most this many moves.
		stats.DiameterBounds = &[2]int{diameter, radius + p.Board().Rows() + p.Board().Cols() - 2}
		return err
	}
	stats.Diameter, stats.Start.Diameter, stats.Start.Radius = new(diameter), new(diameter), new(radius)
	return nil
}

func (g *Graph) measureStored(ctx context.Context, stats *Stats) error {
	own, err := csr.Measure(ctx, g.part(0), g.twins(ctx, 0))
	low, high := own.Diameter, own.AtMost
	images := g.space.Images()
	// A mirror image of an earlier part has the same diameter.
	mirrored := func(i int) bool {
		return slices.ContainsFunc(images(g.states.Keys[g.starts[i]], nil), func(k engine.Key) bool {
			v := g.states.Find(k)
			return v >= 0 && int(v) < g.starts[i]
		})
	}
	for _, i := range g.largestFirst {

		atMost := g.partSize(i) - 1
		if atMost <= low {
			break
		}
		if i == 0 || 2*g.depthOf(i) <= low || mirrored(i) {
			continue
		}
		if err == nil {
			err = limit.Reserve(ctx, 4*int64(g.adjacency.Offsets[g.starts[i+1]]-g.adjacency.Offsets[g.starts[i]])+4*int64(atMost))
		}
		if err == nil {
			var other csr.Extremes
			other, err = csr.DiameterAbove(ctx, g.part(i), g.twins(ctx, i), low)
			low, atMost = other.Diameter, other.AtMost
		} else {
			atMost = min(atMost, 2*g.depthOf(i))
		}
		high = max(high, atMost)
	}
	if err != nil {
		low = max(low, g.depthOf(0))
		if len(g.ranks) == 1 {
			high = min(high, 2*g.depthOf(0))
		}
		stats.DiameterBounds = &[2]int{low, max(low, high)}
		return err
	}
	stats.Diameter, stats.Start.Diameter, stats.Start.Radius = new(low), new(own.Diameter), new(own.Radius)
	return nil
}

// depthOf returns the eccentricity of a part's first state. In breadth-first
// order the last state is the farthest, and a state's least neighbour is nearer.
func (g *Graph) depthOf(part int) (depth int) {
	for v := int32(g.starts[part+1] - 1); int(v) > g.starts[part]; depth++ {
		v = slices.Min(g.adjacency.Neighbors(v))
	}
	return depth
}

func (g *Graph) twins(ctx context.Context, part int) csr.Twins {
	return func() ([]int32, error) { return g.space.Twins(ctx, g.states.Keys[g.starts[part]:g.starts[part+1]]) }
}
