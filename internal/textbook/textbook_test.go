package textbook

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/testkit"
	"github.com/slidegraph/slidegraph/puzzle"
)

func TestSearchesAgreeWithTheGraph(t *testing.T) {
	random, solved := rand.New(rand.NewPCG(1, 16)), map[string]int{}
	for range 600 {
		p := testkit.RandomPuzzle(random, 3, 3)
		g, err := graph.Build(t.Context(), p, engine.New(p), graph.Options{Scope: graph.All, MaxSize: limit.Size{States: 800}})
		if _, hasGoal := p.Pattern(); err != nil || !hasGoal {
			continue
		}
		checkConsistent(t, g, misplaced(p))
		checkConsistent(t, g, manhattan(p))
		for _, a := range Algorithms {
			trace, fewest := a.Run(t.Context(), p, 3000), int(g.ToGoal[0])
			if errors.Is(trace.Stopped, limit.ErrLimit) && trace.Moves < 0 && trace.Generated <= 3000 {
				continue
			}
			if trace.Stopped != nil || trace.Moves != fewest && (a.Optimal || fewest < 0 || trace.Moves < fewest) {
				t.Fatalf("%+v takes %d moves, but %s gives %d, %v", p.Terms(), fewest, a.Name, trace.Moves, trace.Stopped)
			}
			if fewest > 0 {
				checkPath(t, g, trace)
				solved[a.Name]++
			}
		}
	}
	for _, name := range Names() {
		if solved[name] < 50 {
			t.Errorf("%s solved only %d puzzles", name, solved[name])
		}
	}
}

func checkConsistent(t *testing.T, g *graph.Graph, h heuristic) {
	t.Helper()
	estimates := make([]int, g.Len())
	for v := range estimates {
		estimates[v] = h(g.Board(int32(v)))
	}
	for v, estimate := range estimates {
		drops := slices.ContainsFunc(g.Adjacency.Neighbors(int32(v)), func(u int32) bool { return estimate > estimates[u]+1 })
		if drops || g.Goal[v] && estimate != 0 {
			t.Fatalf("%+v: the estimate of %d is too high at %v", g.Puzzle.Terms(), estimate, g.Board(int32(v)))
		}
	}
}

func checkPath(t *testing.T, g *graph.Graph, trace *Trace) {
	t.Helper()
	var at int32
	for i, node := range trace.Path {
		v, _ := g.Find(trace.Board(node))
		if i == 0 && v != 0 || i > 0 && !slices.Contains(g.Adjacency.Neighbors(at), v) || i == trace.Moves && !g.Goal[v] {
			t.Fatalf("%+v: the path of %s is wrong at step %d", g.Puzzle.Terms(), trace.Algorithm.Name, i)
		}
		at = v
	}
}

func TestEstimates(t *testing.T) {
	for _, c := range []struct {
		board, goal          string
		metric               puzzle.Metric
		misplaced, manhattan int
	}{
		{"724/5.6/831", ".12/345/678", puzzle.StepMetric, 8, 18},
		{"724/5.6/831", ".12/345/678", puzzle.PieceMetric, 8, 18},
		{"724/5.6/831", ".12/345/678", puzzle.PushMetric, 4, 9},
		{"A../...", "???/??A", puzzle.LineMetric, 1, 2},
		{"*.*/...", "???/*??", puzzle.StepMetric, 1, 1},
	} {
		p := testkit.Puzzle(t, c.board, c.goal, "", c.metric)
		if a, b := misplaced(p)(p.Board()), manhattan(p)(p.Board()); a != c.misplaced || b != c.manhattan {
			t.Errorf("%+v: got %d and %d", c, a, b)
		}
	}
}

// The tie-break is stated so that a search can be repeated without this code.
// This does so for A*, with a list and the plain rules.
func TestAStarFollowsTheStatedOrder(t *testing.T) {
	p := testkit.Puzzle(t, "813/4.2/765", "", "", "")
	type entry struct {
		board puzzle.Board
		g, h  int
	}
	h, closed, generated := misplaced(p), map[string]bool{}, 0
	open := []entry{{p.Board(), 0, h(p.Board())}}
	for {
		best := slices.MinFunc(open, func(a, b entry) int { return 100*(a.g+a.h-b.g-b.h) + a.h - b.h })
		if p.Solved(best.board) {
			break
		}
		open = slices.DeleteFunc(open, func(e entry) bool { return e.board.Equal(best.board) })
		closed[best.board.String()] = true
		for _, m := range p.Moves(best.board) {
			next, _ := p.Apply(best.board, m)
			generated++
			if i := slices.IndexFunc(open, func(e entry) bool { return e.board.Equal(next) }); i >= 0 {
				open[i].g = min(open[i].g, best.g+1)
			} else if !closed[next.String()] {
				open = append(open, entry{next, best.g + 1, h(next)})
			}
		}
	}
	got := Named("astar:misplaced").Run(t.Context(), p, DefaultMaxGenerated)
	if got.Moves != 14 || got.Expanded != len(closed) || got.Generated != generated || got.Peak != len(closed)+len(open) {
		t.Errorf("got %+v; want %d expanded, %d generated and %d held", got.Work, len(closed), generated, len(closed)+len(open))
	}
}
