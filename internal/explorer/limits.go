package explorer

import (
	"context"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

// The largest graph that a page holds.
const (
	million   = 1_000_000
	maxStates = 1 * million
	maxEdges  = 10 * million
)

// buildWithinLimits gives up on a graph as soon as it is seen to have too many states.
func buildWithinLimits(ctx context.Context, p *puzzle.Puzzle, opts stategraph.Options) (*stategraph.Graph, error) {
	tooManyStates := tooLarge(maxStates, "states", opts.Scope)
	watched, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watched = limit.WithProgress(watched, func(p limit.Progress) {
		if limit.Report(ctx, p) == nil && p.Task == "enumerating" && p.States > maxStates {
			cancel(tooManyStates)
		}
	})
	g, err := stategraph.Build(watched, p, opts)
	switch {
	case watched.Err() != nil && ctx.Err() == nil, err == nil && g.NumStates() > maxStates:
		return nil, tooManyStates
	case err == nil && g.NumEdges() > maxEdges:
		return nil, tooLarge(maxEdges, "edges", g.Scope())
	}
	return g, err
}

func tooLarge(most int, things string, scope stategraph.Scope) error {
	advice := "stats measures it, and draw --view path shows its solution"
	if scope == stategraph.All {
		advice = "try --scope reachable"
	}
	return limit.Errorf("this graph has more than %d million %s, too many to explore; %s", most/million, things, advice)
}
