package textbook

import (
	"math"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/path"
	"gonum.org/v1/gonum/graph/simple"
	"gonum.org/v1/gonum/graph/traverse"
)

// breadthFirst expands states in the order in which they were found.
func breadthFirst(s *search) {
	start, _ := s.nodeFor(s.space.Start(), -1)
	new(traverse.BreadthFirst).Walk(lazyGraph{s, 1}, simple.Node(start), func(graph.Node, int) bool { return s.ended() })
}

// aStar expands the state with the least g + h.
func aStar(s *search) { bestFirst(s, 1) }

// greedy expands the state with the least h. That is A* if moves cost nothing.
func greedy(s *search) { bestFirst(s, 0) }

func bestFirst(s *search, moveCost float64) {
	start, _ := s.nodeFor(s.space.Start(), -1)
	path.AStar(simple.Node(start), exit, lazyGraph{s, moveCost}, func(n, _ graph.Node) float64 {
		if n == exit {
			return math.Inf(-1) // so that it is taken at once
		}
		// gonum has no tie-break, so ours is a fraction of a move: first h, then the order found.
		h, found := float64(s.Nodes[n.ID()].H), float64(n.ID())
		return h + h/(1<<14) + found/(1<<39)
	})
}

// exit is the one target that gonum's A* needs. Every goal leads to it, and so
// does the state at which a limit stops the search.
const exit = simple.Node(-1)

// A lazyGraph is the state graph as gonum sees it. States are made as a search asks for them.
type lazyGraph struct {
	*search
	moveCost float64
}

// From is called when a search takes a node off its frontier.
func (g lazyGraph) From(id int64) graph.Nodes {
	node := int(id)
	var neighbors []graph.Node
	if !g.reached(node) {
		for _, state := range g.expand(node) {
			child, _ := g.nodeFor(state, node)
			// Like A* itself, the trace keeps the cheapest way to a state that is still on the frontier.
			if n, moves := &g.Nodes[child], g.Nodes[node].G+1; n.Order == 0 && moves < n.G && g.moveCost > 0 {
				n.Parent, n.G = node, moves
			}
			neighbors = append(neighbors, simple.Node(child))
		}
	}
	if g.ended() {
		neighbors = []graph.Node{exit}
	}
	return iterator.NewOrderedNodes(neighbors)
}

// Edge and Weight are asked only about neighbours.
func (g lazyGraph) Edge(from, to int64) graph.Edge {
	return simple.Edge{F: simple.Node(from), T: simple.Node(to)}
}

func (g lazyGraph) Weight(_, _ int64) (float64, bool) { return g.moveCost, true }
