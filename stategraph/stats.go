package stategraph

import (
	"context"
	"math/big"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/limit"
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
	Proof          string // with Options.Verify: what was proved, and how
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
// them for the diameter or for other components, and never for numbered boards.
//
// If the search for the diameter is stopped, it returns both the error and all
// other figures, with DiameterBounds set.
func Analyze(ctx context.Context, p *puzzle.Puzzle, opts Options) (*Stats, error) {
	ctx, err := opts.begin(ctx)
	if err != nil {
		return nil, err
	}
	space := engine.New(p)
	scope, err := chooseScope(ctx, p, space, opts.Scope)
	if err != nil {
		return nil, err
	}
	var stats *Stats
	switch {
	case canRank(ctx, space):
		stats, err = analyzeRanked(ctx, p, space, scope, opts.NoDiameter)
	case scope == Reachable && opts.NoDiameter:
		stats, err = analyzeSwept(ctx, p, space)
	default:
		g, err := enumerate(ctx, p, space, scope, 0)
		if err != nil {
			return nil, err
		}
		return g.Analyze(ctx, opts)
	}
	if err != nil || !opts.Verify {
		return stats, err
	}
	g, err := enumerate(ctx, p, space, scope, 0)
	if err != nil {
		return nil, cannotVerify(err)
	}
	return g.proveStats(ctx, stats)
}

func canRank(ctx context.Context, space *engine.Space) bool {
	bytes, ok := space.RankedBytes()
	return ok && bytes <= limit.Memory(ctx)
}

func analyzeSwept(ctx context.Context, p *puzzle.Puzzle, space *engine.Space) (*Stats, error) {
	if _, err := forecast(ctx, space, Reachable, sweptStateBytes); err != nil {
		return nil, err
	}
	census, err := solve.Count(ctx, space)
	if err != nil {
		return nil, stoppedAt(err, census.States)
	}
	return statsOfLike(p, Reachable, census, 1), nil
}

// analyzeRanked sweeps one component. Swapping the names of two tiles maps it
// onto the only other one, so that has the same figures.
func analyzeRanked(ctx context.Context, p *puzzle.Puzzle, space *engine.Space, scope Scope, noDiameter bool) (*Stats, error) {
	ranked, err := space.Ranked(ctx)
	var census solve.Census
	if err == nil {
		census, err = solve.CountRanked(ctx, ranked, space.Goal())
	}
	if err != nil {
		return nil, stoppedAt(err, space.KnownComponent().Int64())
	}
	components := 1
	if scope == All {
		components = 2
	}
	stats := statsOfLike(p, scope, census, components)
	if noDiameter {
		return stats, nil
	}
	return stats, measureRanked(ctx, p, ranked, stats)
}

// statsOfLike returns the figures of some components that are just like the start's.
func statsOfLike(p *puzzle.Puzzle, scope Scope, c solve.Census, components int) *Stats {
	return &Stats{
		Scope: scope, States: int64(components) * c.States, Edges: int64(components) * c.Edges,
		Components: components, ComponentSizes: []ComponentSize{{c.States, components}}, Start: startStats(p, c),
	}
}

func startStats(p *puzzle.Puzzle, c solve.Census) StartStats {
	start := StartStats{States: c.States, Edges: c.Edges, Layers: c.Layers}
	if _, hasGoal := p.Pattern(); hasGoal {
		start.Goals = new(c.Goals)
	}
	if c.Goals > 0 {
		start.Moves, start.OptimalPaths, start.Hardest = new(c.Moves), c.OptimalPaths, new(c.Hardest)
	}
	return start
}
