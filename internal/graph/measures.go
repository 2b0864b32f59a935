package graph

import (
	"context"
	"fmt"

	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/spell"
)

// Some measures search from every state. Their work is states times edges,
// summed over the components, where symmetric states count once. Each of these
// limits is about a minute on one core.
const (
	maxDistanceWork    = 100_000_000_000
	maxBetweennessWork = 5_000_000_000
)

// ErrCostly matches the refusal of a measure whose graph is past its stated size.
var ErrCostly = limit.Errorf("the graph is too large")

// checkWork refuses a search from each orbit, if that is more than the most work.
func (g *Graph) checkWork(measure string, orbits csr.Orbits, most int64) error {
	var work int64
	for _, v := range orbits.First {
		span := g.Components[g.Component[v]]
		work += int64(g.Adjacency.Offsets[span.Hi]-g.Adjacency.Offsets[span.Lo]) / 2
	}
	if work > most {
		return fmt.Errorf("%w for %s: states times edges is %s, and the limit is %s", ErrCostly, measure, spell.Count(work), spell.Count(most))
	}
	return nil
}

// orbitsBelow groups the states below end, which must be whole components, by symmetry.
func (g *Graph) orbitsBelow(ctx context.Context, end int) (csr.Orbits, error) {
	if err := limit.Reserve(ctx, 16*int64(end)); err != nil {
		return csr.Orbits{}, err
	}
	if g.Depth > 0 { // the puzzle's symmetries are not those of a part of its graph
		return csr.NewOrbits(end, nil), nil
	}
	orbitOf, err := g.Space.Orbits(ctx, g.States.Keys[:end])
	return csr.NewOrbits(end, orbitOf), err
}

// Betweenness returns [csr.Betweenness] by state, or [ErrCostly].
func (g *Graph) Betweenness(ctx context.Context) ([]float64, error) {
	orbits, err := g.orbitsBelow(ctx, g.Len())
	if err == nil {
		err = g.checkWork("betweenness", orbits, maxBetweennessWork)
	}
	if err != nil {
		return nil, err
	}
	return csr.Betweenness(ctx, g.Adjacency, orbits)
}

// Chokepoints returns the states, other than the board and goals, that every
// solution of any length passes, in that order. A graph with a Depth cannot tell, and gives none.
func (g *Graph) Chokepoints(ctx context.Context) ([]int32, error) {
	if g.Depth > 0 {
		return nil, nil
	}
	cuts, err := csr.FindCuts(ctx, g.Own(), g.Goal)
	return cuts.Chokepoints, err
}
