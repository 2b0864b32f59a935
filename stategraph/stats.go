package stategraph

import (
	"context"
	"math/big"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/solve"
	"github.com/slidegraph/slidegraph/puzzle"
)

// Stats are exact figures of a state graph. A figure that does not exist, or was
// not asked for, is nil.
type Stats struct {
	Scope          Scope
	States, Edges  int64
	Components     int
	ComponentSizes []ComponentSize // largest first
	Diameter       *int            // the greatest over the components
	DiameterBounds *[2]int         // in place of Diameter, if its search was stopped
	Start          StartStats
	Structure      *Structure // with Options.Structure
	Proof          string     // with Options.Verify: what was proved, and how
}

// A ComponentSize says how many components have one number of states.
type ComponentSize struct {
	Size  int64
	Count int
}

// StartStats are the figures of the board's own component.
type StartStats struct {
	States, Edges    int64
	Diameter, Radius *int
	Layers           []int64  // states by distance from the board
	Goals            *int64   // solved states; nil if the puzzle has no goal
	Moves            *int     // from the board to the nearest goal
	OptimalPaths     *big.Int // paths of that length to any goal
	Hardest          *int     // the most moves from any state to its nearest goal
}

// Analyze measures the puzzle's state graph. It stores edges only if it needs
// them for the diameter, the structure or other components.
//
// If the search for the diameter is stopped, it returns both the error and all
// other figures, with DiameterBounds set. If work on the structure is stopped,
// it returns both the error and the figures so far.
func Analyze(ctx context.Context, p *puzzle.Puzzle, opts Options) (*Stats, error) {
	ctx, err := opts.begin(ctx)
	if err != nil {
		return nil, err
	}
	space := engine.New(p)
	scope, err := graph.ChooseScope(ctx, p, space, string(opts.Scope))
	if err != nil {
		return nil, err
	}
	opts.Scope, opts.Depth = Scope(scope), 0
	c, counted, err := solve.Count(ctx, space, solve.Question{Scope: scope, Diameter: !opts.NoDiameter})
	if !counted {
		stored, err := enumerate(ctx, p, space, opts)
		if err != nil {
			return nil, err
		}
		return newGraph(stored, nil).Analyze(ctx, opts)
	}
	if err != nil && c.Extremes == nil {
		return nil, err
	}
	copies := int64(c.Copies)
	stats := &Stats{
		Scope: opts.Scope, States: copies * c.States, Edges: copies * c.Edges,
		Components: c.Copies, ComponentSizes: []ComponentSize{{c.States, c.Copies}}, Start: startStats(p, c),
	}
	if c.Extremes != nil {
		stats.setExtremes(*c.Extremes, err == nil)
	}
	if err != nil || !opts.Structure && !opts.Verify {
		return stats, err
	}
	if !opts.Verify {
		opts.Scope = Reachable // the structure needs no more
	}
	stored, err := enumerate(ctx, p, space, opts)
	switch {
	case err == nil:
		return stats.finish(ctx, stored, opts)
	case opts.Verify:
		return nil, cannotVerify(err)
	}
	return stats, err
}

// Analyze is the function [Analyze] for a graph that is already built. The scope
// in opts plays no part.
func (g *Graph) Analyze(ctx context.Context, opts Options) (*Stats, error) {
	ctx, err := opts.begin(ctx)
	if err != nil {
		return nil, err
	}
	if g.stored.Depth > 0 {
		return nil, errPartial
	}
	stats := &Stats{
		Scope: g.Scope(), States: int64(g.NumStates()), Edges: int64(g.NumEdges()), Components: len(g.stored.Components),
		ComponentSizes: countSizes(g.ComponentSizes()), Start: startStats(g.Puzzle(), solve.CountStored(g.stored)),
	}
	if !opts.NoDiameter {
		extremes, err := solve.Extremes(ctx, g.stored)
		stats.setExtremes(extremes, err == nil)
		if err != nil {
			return stats, err
		}
	}
	return stats.finish(ctx, g.stored, opts)
}

// finish adds the structure and the proof, as far as they are asked for.
func (s *Stats) finish(ctx context.Context, g *graph.Graph, opts Options) (_ *Stats, err error) {
	if opts.Structure {
		s.Structure, err = structureOf(ctx, g)
	}
	if err != nil || !opts.Verify {
		return s, err
	}
	return proveStats(ctx, g, s)
}

func (s *Stats) setExtremes(e graph.Extremes, finished bool) {
	if finished {
		s.Diameter, s.Start.Diameter, s.Start.Radius = &e.Diameter, &e.StartDiameter, &e.StartRadius
	} else {
		s.DiameterBounds = &[2]int{e.Diameter, e.AtMost}
	}
}

func countSizes(largestFirst []int) (sizes []ComponentSize) {
	for i, size := range largestFirst {
		if i == 0 || size != largestFirst[i-1] {
			sizes = append(sizes, ComponentSize{Size: int64(size)})
		}
		sizes[len(sizes)-1].Count++
	}
	return sizes
}

func startStats(p *puzzle.Puzzle, c solve.Census) StartStats {
	start := StartStats{States: c.States, Edges: c.Edges, Layers: c.Layers}
	if p.HasGoal() {
		start.Goals = new(c.Goals)
	}
	if c.Goals > 0 {
		start.Moves, start.OptimalPaths, start.Hardest = new(c.Moves), c.OptimalPaths, new(c.Hardest)
	}
	return start
}
