package textbook

import (
	"math"

	"github.com/slidegraph/slidegraph/internal/engine"
)

// idaStar searches depth-first among the states whose g + h is within a bound,
// and then again with the least bound that lets it go further. It needs only its
// path and the states waiting beside that; the other nodes are kept for the trace.
func idaStar(s *search) {
	for bound := 0; bound < math.MaxInt && !s.ended(); {
		s.Nodes = s.Nodes[:0]
		start := s.add(s.space.Start(), -1)
		bound = s.deepen(start, bound, 1, map[engine.Key]bool{})
	}
}

// deepen searches below a node, while so many states are held. It returns the
// least g + h that it found past the bound.
func (s *search) deepen(node, bound, held int, onPath map[engine.Key]bool) (nextBound int) {
	s.Peak = max(s.Peak, held)
	n := s.Nodes[node]
	if f := n.G + n.H; f > bound {
		return f
	}
	if s.reached(node) {
		return bound
	}
	onPath[n.key] = true
	defer delete(onPath, n.key)
	var children []int
	for _, state := range s.expand(node) {
		if !onPath[state] {
			children = append(children, s.add(state, node))
		}
	}
	nextBound = math.MaxInt
	for i, child := range children {
		if !s.ended() {
			nextBound = min(nextBound, s.deepen(child, bound, held+len(children)-i, onPath))
		}
	}
	return nextBound
}
