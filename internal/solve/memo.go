package solve

import (
	"context"
	"errors"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A memo is [shortest] for many boards. Once it has searched one puzzle a few
// times it stores whole components, and reads later answers off them. The zero
// memo is ready.
type memo struct {
	puzzles map[string]*history // by the space's signature
	bytes   int64
}

type history struct {
	visited    int64 // by plain searches
	tooLarge   int   // the cap at which storing a component last failed
	components []*component
}

type component struct {
	graph  *graph.Graph
	goal   string // what toGoal is for
	toGoal []int32
}

func (m *memo) shortest(ctx context.Context, p *puzzle.Puzzle, s *engine.Space) (outcome, error) {
	const maxPuzzles = 4096
	signature, ok := s.Signature()
	if !ok {
		return shortest(ctx, s)
	}
	if m.puzzles == nil || len(m.puzzles) > maxPuzzles || m.bytes > min(limit.Memory(ctx)/8, 256<<20) {
		*m = memo{puzzles: map[string]*history{}}
	}
	h := m.puzzles[signature]
	if h == nil {
		h = new(history)
		m.puzzles[signature] = h
	}
	start, goal := s.Start(), p.Terms().Goal
	for _, c := range h.components {
		if v := c.graph.States.Find(start); v >= 0 {
			return c.shortest(s, v, goal), nil
		}
	}
	if c := m.store(ctx, p, s, h); c != nil {
		return c.shortest(s, 0, goal), nil
	}
	result, err := shortest(ctx, s)
	h.visited += result.Visited
	if errors.Is(err, limit.ErrMemory) && m.bytes > 0 {
		*m = memo{}
		return shortest(ctx, s)
	}
	return result, err
}

// store enumerates the start's component, unless that would cost far more than
// the searches so far have.
func (m *memo) store(ctx context.Context, p *puzzle.Puzzle, s *engine.Space, h *history) *component {
	const bytesPerState = 128
	budget := int(min(4*h.visited, limit.Memory(ctx)/8/bytesPerState, 1<<21))
	if budget <= 2*h.tooLarge {
		return nil
	}
	g, err := graph.Build(ctx, p, s, graph.Options{Scope: graph.Reachable, MaxSize: limit.Size{States: budget}})
	if err != nil {
		h.tooLarge = budget
		return nil
	}
	c := &component{graph: g, goal: p.Terms().Goal, toGoal: g.ToGoal}
	h.components = append(h.components, c)
	m.bytes += int64(64*cap(g.States.Keys) + 4*cap(g.Adjacency.Targets))
	return c
}

func (c *component) shortest(s *engine.Space, start int32, goal string) outcome {
	g := c.graph
	if c.goal != goal {
		c.goal, c.toGoal = goal, g.Adjacency.Distances(s.Goal().Among(g.States.Keys)...)
	}
	if c.toGoal[start] == csr.Unreached {
		return outcome{}
	}
	return outcome{Path: g.Keys(g.Adjacency.PathToSource(start, c.toGoal))}
}
