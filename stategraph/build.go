package stategraph

import (
	"cmp"
	"context"
	"slices"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// Build enumerates the puzzle's states and moves, finds the components and each
// state's distances, and solves the puzzle if it has a goal. The graph takes
// about 50 bytes a state and 10 an edge.
func Build(ctx context.Context, p *puzzle.Puzzle, opts Options) (*Graph, error) {
	ctx, err := opts.begin(ctx)
	if err != nil {
		return nil, err
	}
	space, scope := engine.New(p), Reachable
	if opts.Depth == 0 {
		if scope, err = chooseScope(ctx, p, space, opts.Scope); err != nil {
			return nil, err
		}
	}
	g, err := enumerate(ctx, p, space, scope, opts.Depth)
	if err != nil {
		return nil, err
	}
	if _, hasGoal := p.Pattern(); hasGoal && opts.Depth == 0 {
		if err := g.solve(ctx); err != nil {
			return nil, err
		}
	}
	return g, nil
}

// enumerate builds all of a graph but its solution.
func enumerate(ctx context.Context, p *puzzle.Puzzle, space *engine.Space, scope Scope, depth int) (*Graph, error) {
	e := space.Enumerate()
	e.MaxDepth = depth
	if depth == 0 {
		states, err := forecast(ctx, space, scope, storedStateBytes)
		if err != nil {
			return nil, err
		}
		if err := e.Expect(ctx, states); err != nil {
			return nil, stoppedAt(err, states)
		}
	}
	err := e.Explore(ctx, space.Start())
	if err == nil && scope == All {
		err = e.ExploreAll(ctx)
	}
	if err == nil {
		err = limit.Reserve(ctx, 16*int64(len(e.Keys))+32*int64(len(e.Starts)))
	}
	if err != nil {
		return nil, stoppedAt(err, len(e.Keys))
	}
	g := &Graph{
		puzzle: p, scope: scope, depth: depth, space: space, goal: space.Goal(), states: e.Index,
		adjacency: &csr.Graph{Offsets: e.Offsets, Targets: e.Targets},
		starts:    append(e.Starts, len(e.Keys)),
	}
	g.rankComponents()
	g.distance = g.part(0).Distances(0)
	if depth == 0 && g.goal.Possible() {
		g.toGoal = g.adjacency.Distances(g.goal.Among(e.Keys)...)
	}
	return g, limit.Stopped(ctx)
}

// rankComponents numbers the components from the largest; of two equal ones, the
// one that was found first comes first.
func (g *Graph) rankComponents() {
	g.largestFirst = make([]int, len(g.starts)-1)
	for i := range g.largestFirst {
		g.largestFirst[i] = i
	}
	slices.SortFunc(g.largestFirst, func(a, b int) int { return cmp.Or(cmp.Compare(g.partSize(b), g.partSize(a)), cmp.Compare(a, b)) })
	g.ranks = make([]int, len(g.largestFirst))
	for rank, i := range g.largestFirst {
		g.ranks[i] = rank
	}
}

// solve gives the graph the same solution as [Solve] gives.
func (g *Graph) solve(ctx context.Context) (err error) {
	var solver Solver
	if g.solution, err = solver.Solve(ctx, g.puzzle); err != nil || !g.solution.Solvable {
		return err
	}
	g.path = []int64{0}
	for _, step := range g.solution.Steps {
		id, ok := g.Find(step.Board)
		if !ok {
			return fault("the solution leaves the graph at %v", step.Board)
		}
		g.path = append(g.path, id)
	}
	if fewest, _ := g.ToGoal(0); fewest != len(g.solution.Steps) {
		return fault("the solution has %d moves, but the graph says %d", len(g.solution.Steps), fewest)
	}
	return nil
}
