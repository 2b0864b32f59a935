package solve

import (
	"context"
	"errors"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
)

// A Memo is [Shortest] for many boards. Once it has searched one puzzle a few
// times it stores whole components, and reads later answers off them. The zero
// Memo is ready.
type Memo struct {
	puzzles map[string]*history // by the space's signature
	bytes   int64
}

type history struct {
	visited    int64 // by plain searches
	tooLarge   int   // the cap at which storing a component last failed
	components []*component
}

type component struct {
	states engine.Index
	graph  csr.Graph
	goal   string // what toGoal is for
	toGoal []int32
}

// Shortest solves the space's puzzle, whose goal is spelled goal.
func (m *Memo) Shortest(ctx context.Context, s *engine.Space, goal string) (Result, error) {
	const maxPuzzles = 4096
	signature, ok := s.Signature()
	if !ok {
		return Shortest(ctx, s)
	}
	if m.puzzles == nil || len(m.puzzles) > maxPuzzles || m.bytes > min(limit.Memory(ctx)/8, 256<<20) {
		*m = Memo{puzzles: map[string]*history{}}
	}
	h := m.puzzles[signature]
	if h == nil {
		h = new(history)
		m.puzzles[signature] = h
	}
	start := s.Start()
	for _, c := range h.components {
		if v := c.states.Find(start); v >= 0 {
			return c.shortest(s, v, goal), nil
		}
	}
	if c := m.store(ctx, s, h); c != nil {
		return c.shortest(s, 0, goal), nil
	}
	result, err := Shortest(ctx, s)
	h.visited += result.Visited
	if errors.Is(err, limit.ErrMemory) && m.bytes > 0 {
		*m = Memo{}
		return Shortest(ctx, s)
	}
	return result, err
}

// store enumerates the start's component, unless that would cost far more than
// the searches so far have.
func (m *Memo) store(ctx context.Context, s *engine.Space, h *history) *component {
	const bytesPerState = 128
	budget := int(min(4*h.visited, limit.Memory(ctx)/8/bytesPerState, 1<<21))
	if budget <= 2*h.tooLarge {
		return nil
	}
	e := s.Enumerate()
	if e.Explore(atMost(ctx, budget), s.Start()) != nil {
		h.tooLarge = budget
		return nil
	}
	c := &component{states: e.Index, graph: csr.Graph{Offsets: e.Offsets, Targets: e.Targets}}
	h.components = append(h.components, c)
	m.bytes += int64(48*cap(e.Keys) + 4*cap(e.Targets))
	return c
}

func atMost(ctx context.Context, budget int) context.Context {
	return limit.WithGate(ctx, func(states, _ int) error {
		if states > budget {
			return limit.ErrLimit
		}
		return nil
	})
}

func (c *component) shortest(s *engine.Space, start int32, goal string) Result {
	if c.toGoal == nil || c.goal != goal {
		c.goal, c.toGoal = goal, c.graph.Distances(s.Goal().Among(c.states.Keys)...)
	}
	var result Result
	if c.toGoal[start] != csr.Unreached {
		for _, v := range c.graph.Descend(start, c.toGoal) {
			result.Path = append(result.Path, c.states.Keys[v])
		}
	}
	return result
}
