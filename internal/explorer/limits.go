package explorer

import (
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/stategraph"
)

// The largest graph that a page holds.
const (
	million   = 1_000_000
	maxStates = 1 * million
	maxEdges  = 10 * million
)

// gate refuses a graph as soon as it is seen to be too large.
func gate(scope stategraph.Scope) limit.Gate {
	return func(states, edges int) error {
		switch {
		case states > maxStates:
			return tooLarge(maxStates, "states", scope)
		case edges > maxEdges:
			return tooLarge(maxEdges, "edges", scope)
		}
		return nil
	}
}

func tooLarge(most int, things string, scope stategraph.Scope) error {
	advice := "stats measures it, and draw --view path shows its solution"
	if scope == stategraph.All {
		advice = "try --scope reachable"
	}
	return limit.Errorf("this graph has more than %d million %s, too many to explore; %s", most/million, things, advice)
}
