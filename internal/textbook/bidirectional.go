package textbook

import (
	"math/big"
	"slices"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/graph"
)

// bidirectional searches breadth-first from the start and from every goal. It
// expands a whole layer of the smaller frontier at a time, until the two touch.
func bidirectional(s *search) {
	start, _ := s.nodeFor(s.space.Start(), -1)
	if s.reached(start) {
		return
	}
	forward, backward := []int{start}, []int(nil)
	var goals []engine.Key
	goals, s.Stopped = s.goalStates()
	for _, state := range goals {
		node, _ := s.nodeFor(state, -1)
		s.Nodes[node].Backward = true
		backward = append(backward, node)
	}
	for len(forward) > 0 && len(backward) > 0 && !s.ended() {
		if len(forward) <= len(backward) {
			forward = s.nextLayer(forward)
		} else {
			backward = s.nextLayer(backward)
		}
	}
}

func (s *search) nextLayer(layer []int) (next []int) {
	for _, node := range layer {
		for _, state := range s.expand(node) {
			child, isNew := s.nodeFor(state, node)
			if isNew {
				next = append(next, child)
			} else if s.Nodes[child].Backward != s.Nodes[node].Backward {
				s.join(node, child)
				break
			}
		}
		if s.ended() {
			break
		}
	}
	return next
}

// join makes the solution through two neighbours, one from each side.
func (s *search) join(a, b int) {
	if s.Nodes[a].Backward {
		a, b = b, a
	}
	rest := s.pathTo(b)
	slices.Reverse(rest)
	s.Path = append(s.pathTo(a), rest...)
}

// goalStates lists the solved states. If the goal leaves some piece free, they
// are picked from all placements, which is not counted as work.
func (s *search) goalStates() ([]engine.Key, error) {
	const mostPlacements = 500_000
	if only, ok := s.goal.Only(); ok && s.goal.Met(only) {
		return []engine.Key{only}, nil
	}
	count, exact, err := s.space.Placements(s.ctx, mostPlacements)
	if err != nil {
		return nil, err
	}
	if !exact || count.Cmp(big.NewInt(mostPlacements)) > 0 {
		return nil, ErrNotApplicable
	}
	all, err := graph.Build(s.ctx, s.puzzle, s.space, graph.Options{Scope: graph.All})
	if err != nil {
		return nil, err
	}
	return all.Keys(all.Goals()), nil
}
