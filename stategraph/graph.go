package stategraph

import (
	"slices"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A Graph is a puzzle's state graph. It is immutable, and safe for use by
// several goroutines.
//
// States have the ids from 0 up to NumStates, and the puzzle's board is 0. Each
// component is one run of ids in breadth-first order. Ids are the same from run
// to run, but not from release to release. An id of no state gives zero results.
type Graph struct {
	puzzle *puzzle.Puzzle
	scope  Scope
	depth  int

	space     *engine.Space
	goal      *engine.Goal
	states    engine.Index
	adjacency *csr.Graph

	// Parts are the components in the order of their ids.
	starts       []int // by part: its first id; and then NumStates
	ranks        []int // by part: its component number
	largestFirst []int // by component number: its part

	distance []int32 // of the start's component alone
	toGoal   []int32 // nil if no state has one
	solution *Solution
	path     []int64
}

// Puzzle returns the puzzle that the graph was built from.
func (g *Graph) Puzzle() *puzzle.Puzzle { return g.puzzle }

// Scope returns which states the graph holds.
func (g *Graph) Scope() Scope { return g.scope }

// NumStates returns the number of nodes.
func (g *Graph) NumStates() int { return g.adjacency.Len() }

// NumEdges returns the number of edges.
func (g *Graph) NumEdges() int { return g.adjacency.Edges() }

func (g *Graph) has(id int64) bool { return id >= 0 && id < int64(g.NumStates()) }

// Board returns a state's position. Interchangeable pieces take their labels in
// reading order.
func (g *Graph) Board(id int64) puzzle.Board {
	if !g.has(id) {
		return puzzle.Board{}
	}
	return g.space.Board(g.states.Keys[id])
}

// Find returns the state of a position, and whether the graph holds it.
func (g *Graph) Find(b puzzle.Board) (id int64, ok bool) {
	if k, ok := g.space.Key(b); ok {
		if v := g.states.Find(k); v >= 0 {
			return int64(v), true
		}
	}
	return 0, false
}

// Component returns the number of a state's component. The largest is 0.
func (g *Graph) Component(id int64) int {
	if !g.has(id) {
		return 0
	}
	after, _ := slices.BinarySearch(g.starts, int(id)+1)
	return g.ranks[after-1]
}

// ComponentSizes returns the number of states in each component, largest first.
func (g *Graph) ComponentSizes() []int {
	sizes := make([]int, len(g.largestFirst))
	for rank, i := range g.largestFirst {
		sizes[rank] = g.partSize(i)
	}
	return sizes
}

func (g *Graph) partSize(i int) int { return g.starts[i+1] - g.starts[i] }

func (g *Graph) part(i int) *csr.Graph { return g.adjacency.Slice(g.starts[i], g.starts[i+1]) }

// Distance returns the fewest moves from the puzzle's board to a state, and
// whether any lead there.
func (g *Graph) Distance(id int64) (moves int, ok bool) { return lookUp(g.distance, id) }

// ToGoal returns the fewest moves from a state to a goal, and whether any lead there.
func (g *Graph) ToGoal(id int64) (moves int, ok bool) { return lookUp(g.toGoal, id) }

func lookUp(distances []int32, id int64) (int, bool) {
	if id < 0 || id >= int64(len(distances)) || distances[id] == csr.Unreached {
		return 0, false
	}
	return int(distances[id]), true
}

// IsGoal reports whether a state is solved.
func (g *Graph) IsGoal(id int64) bool { return g.has(id) && g.goal.Met(g.states.Keys[id]) }

// Solution returns what [Solve] would, or nil if the puzzle has no goal. The
// caller must not change it.
func (g *Graph) Solution() *Solution { return g.solution }

// Path returns the states of the solution from start to goal, or nil if there is none.
func (g *Graph) Path() []int64 { return slices.Clone(g.path) }
