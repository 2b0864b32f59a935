package picture

import (
	"context"
	"math"

	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/spell"
)

const (
	// maxStates is the most states that a view draws one by one.
	maxStates = 600_000
	maxEdges  = 4_000_000
	// maxSummarized is the most that a view sums up, or picks some from.
	maxSummarized = 5_000_000
)

const onePath = "--view path without --all-paths draws one solution"

// Gate refuses a graph that is too large to draw state by state.
func Gate(scope string) limit.Gate { return gate(maxStates, maxEdges, otherViews(scope)) }

// DepthGate is [Gate] for the first layers of a graph, which may be too large even to count.
func DepthGate(string) limit.Gate { return gate(maxStates, maxEdges, "try a smaller --depth") }

// SummaryGate refuses a graph that is too large for the views that only sum it up.
func SummaryGate(scope string) limit.Gate { return gate(maxSummarized, math.MaxInt, otherViews(scope)) }

// AllPathsGate refuses too many states to pick the optimal solutions from.
func AllPathsGate(string) limit.Gate { return gate(maxSummarized, math.MaxInt, onePath) }

func gate(mostStates, mostEdges int, advice string) limit.Gate {
	const tooMany = "this view would need more than %s, which is its limit; %s"
	return func(states, edges int) error {
		switch {
		case states > mostStates:
			return limit.Errorf(tooMany, spell.Plural(mostStates, "state"), advice)
		case edges > mostEdges:
			return limit.Errorf(tooMany, spell.Plural(mostEdges, "edge"), advice)
		}
		return nil
	}
}

func otherViews(scope string) string {
	advice := "try --view path, --view histogram, or --view layers with a small --depth"
	if scope != reachable {
		advice += "; --scope reachable may be small enough"
	}
	return advice
}

func checkSize(ctx context.Context, g *csr.Graph, scope string) error {
	// About what a node or an edge takes in a scene, with its place in a layer.
	const sceneBytes = 80
	if err := Gate(scope)(g.Len(), g.Edges()); err != nil {
		return err
	}
	return limit.Reserve(ctx, sceneBytes*int64(g.Len()+g.Edges()))
}
