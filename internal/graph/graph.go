// Package graph holds what pictures and the explorer need to know of a state
// graph, as plain arrays. It lies below stategraph, which draws through it.
package graph

import (
	"context"
	"slices"

	gonum "gonum.org/v1/gonum/graph"

	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A Source is a state graph; *stategraph.Graph is one. Its start is 0, and each
// component is one run of ids.
type Source interface {
	Puzzle() *puzzle.Puzzle
	NumStates() int
	NumEdges() int
	From(id int64) gonum.Nodes
	Board(id int64) puzzle.Board
	Component(id int64) int
	ComponentSizes() []int
	Distance(id int64) (int, bool)
	ToGoal(id int64) (int, bool)
	IsGoal(id int64) bool
	Path() []int64
}

// An Graph is a state graph with the source's ids. The start is state 0.
type Graph struct {
	Puzzle    *puzzle.Puzzle
	Scope     string
	Adjacency *csr.Graph

	// By state. A distance that does not exist is [csr.Unreached].
	Component []int32
	Distance  []int32
	ToGoal    []int32
	Goal      []bool

	Components []Span        // by component number, so largest first
	Path       []int32       // an optimal path, start to goal; nil if there is none
	Steps      []puzzle.Step // Steps[i] leads to Path[i+1], in the user's labels

	source Source
}

// A Span is the states from Lo up to Hi.
type Span struct{ Lo, Hi int }

// Len returns the number of states.
func (s Span) Len() int { return s.Hi - s.Lo }

// New copies a graph. The steps are those of its solution, if it has one.
func New(ctx context.Context, g Source, scope string, steps []puzzle.Step) (*Graph, error) {
	n := g.NumStates()
	if err := limit.Reserve(ctx, 17*int64(n)+8*int64(g.NumEdges())); err != nil {
		return nil, err
	}
	a := &Graph{
		Puzzle:     g.Puzzle(),
		Scope:      scope,
		Adjacency:  &csr.Graph{Offsets: make([]uint32, n+1), Targets: make([]int32, 0, 2*g.NumEdges())},
		Component:  make([]int32, n),
		Distance:   make([]int32, n),
		ToGoal:     make([]int32, n),
		Goal:       make([]bool, n),
		Components: make([]Span, len(g.ComponentSizes())),
		Steps:      steps,
		source:     g,
	}
	for v := range n {
		if v%(1<<14) == 0 {
			if err := limit.Stopped(ctx); err != nil {
				return nil, err
			}
		}
		a.copyState(v)
	}
	for _, id := range g.Path() {
		a.Path = append(a.Path, int32(id))
	}
	return a, nil
}

func (a *Graph) copyState(v int) {
	g, id := a.source, int64(v)
	for neighbors := g.From(id); neighbors.Next(); {
		a.Adjacency.Targets = append(a.Adjacency.Targets, int32(neighbors.Node().ID()))
	}
	a.Adjacency.Offsets[v+1] = uint32(len(a.Adjacency.Targets))
	a.Distance[v] = orUnreached(g.Distance(id))
	a.ToGoal[v] = orUnreached(g.ToGoal(id))
	a.Goal[v] = g.IsGoal(id)
	a.Component[v] = int32(g.Component(id))
	span := &a.Components[a.Component[v]]
	if span.Len() == 0 {
		span.Lo = v
	}
	span.Hi = v + 1
}

func orUnreached(distance int, exists bool) int32 {
	if !exists {
		return csr.Unreached
	}
	return int32(distance)
}

// WithSolution returns a copy of an atlas that was built to a depth, and so
// without a solution, with an optimal one that lies within that depth. Just the
// states on optimal solutions get a distance to the goal: for the others, a
// nearer goal may lie beyond the depth.
func (a *Graph) WithSolution(steps []puzzle.Step) *Graph {
	var goals []int32
	for v, goal := range a.Goal {
		if goal {
			goals = append(goals, int32(v))
		}
	}
	solved := *a
	solved.ToGoal, solved.Steps, solved.Path = a.Adjacency.Distances(goals...), steps, []int32{0}
	for v, left := range solved.ToGoal {
		if left > 0 && int(a.Distance[v]+left) != len(steps) {
			solved.ToGoal[v] = csr.Unreached
		}
	}
	for i, step := range steps {
		neighbors, state := a.Adjacency.Neighbors(solved.Path[i]), a.Puzzle.State(step.Board)
		next := slices.IndexFunc(neighbors, func(u int32) bool { return a.Puzzle.State(a.Board(u)) == state })
		solved.Path = append(solved.Path, neighbors[next])
	}
	return &solved
}

// Len returns the number of states.
func (a *Graph) Len() int { return a.Adjacency.Len() }

// Board returns a state's position, with interchangeable pieces labelled in
// reading order.
func (a *Graph) Board(v int32) puzzle.Board { return a.source.Board(int64(v)) }

// Part returns a component as a graph of its own, whose node i is the state Lo+i.
func (a *Graph) Part(component int) *csr.Graph {
	span := a.Components[component]
	return a.Adjacency.Slice(span.Lo, span.Hi)
}
