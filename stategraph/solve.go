package stategraph

import (
	"context"
	"math"
	"math/big"

	"gonum.org/v1/gonum/graph/path"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/solve"
	"github.com/slidegraph/slidegraph/internal/solve/idastar"
	"github.com/slidegraph/slidegraph/internal/spell"
	"github.com/slidegraph/slidegraph/puzzle"
)

const (
	// gonumStates is the most placements of tiles that gonum's Dijkstra answers.
	// It takes about a hundred times as long a state as a search of flat arrays.
	gonumStates = 5040

	// gonumStatesAgain is the same for a solver's later boards of one puzzle.
	gonumStatesAgain = 720

	// sweptStates is the most placements at which a breadth-first search is
	// preferred for a goal that names only some tiles, and so guides A* poorly.
	sweptStates = 20_000_000
)

// dijkstraFrom is a variable so that a test can show that answers come from it.
var dijkstraFrom = path.DijkstraFrom

// A Solution is a shortest way to the goal, or the reason why there is none.
type Solution struct {
	Solvable bool
	Steps    []puzzle.Step // in the board's own labels
	Reason   string        // why the puzzle is unsolvable
	Proof    string        // with Options.Verify: what was proved, and how
}

// Solve finds the fewest moves to the nearest goal state, and replays them with
// the plain rules. If a search is stopped, the error is a [*BoundError].
//
// Small boards of tiles are answered by gonum's Dijkstra on the whole graph,
// numbered boards by iterative-deepening A*, and others by breadth-first search.
func Solve(ctx context.Context, p *puzzle.Puzzle, opts Options) (*Solution, error) {
	return NewSolver(opts).Solve(ctx, p)
}

// A Solver solves many boards, and reuses graphs and tables between those of one
// puzzle. Its memory stays bounded. It is for one goroutine at a time.
type Solver struct {
	opts     Options
	numbered idastar.Solver
	memo     solve.Memo

	small          *Graph // the last one that gonum answered on
	smallSignature string
}

// NewSolver returns a solver with nothing stored yet.
func NewSolver(opts Options) *Solver { return &Solver{opts: opts} }

// Solve is like the function [Solve]. Where several solutions are shortest, the
// one returned may depend on the boards solved before.
func (s *Solver) Solve(ctx context.Context, p *puzzle.Puzzle) (*Solution, error) {
	ctx, err := s.opts.begin(ctx)
	if err != nil {
		return nil, err
	}
	if _, hasGoal := p.Pattern(); !hasGoal {
		return nil, ErrNoGoal
	}
	if reason, found := p.Obstacle(); found {
		solution := &Solution{Reason: reason}
		if s.opts.Verify {
			solution.Proof = "the reason follows from the plain rules alone, with no search"
		}
		return solution, nil
	}
	solution, err := s.search(ctx, p)
	if err == nil && s.opts.Verify {
		solution.Proof, err = proveSolution(ctx, p, solution)
	}
	if err != nil {
		return nil, err
	}
	return solution, nil
}

func (s *Solver) search(ctx context.Context, p *puzzle.Puzzle) (*Solution, error) {
	space := engine.NewMerged(p)
	// Merging tiles never adds placements, so a large board is spared a second model.
	if p.Rules() == puzzle.Tiles && fewerThan(ctx, space, gonumStates) {
		whole := engine.New(p)
		if signature, ok := whole.Signature(); ok && fewerThan(ctx, whole, gonumStates) {
			if signature != s.smallSignature || s.small.NumStates() <= gonumStatesAgain {
				return s.withGonum(ctx, p, whole)
			}
		}
	}
	if idastar.Applies(p) && (space.Permutations() || !fewerThan(ctx, space, sweptStates)) {
		moves, atLeast, err := s.numbered.Solve(ctx, p)
		if err != nil {
			return nil, &BoundError{atLeast, err}
		}
		return replay(p, moves)
	}
	pattern, _ := p.Pattern()
	result, err := s.memo.Shortest(ctx, space, pattern.String())
	if err != nil {
		return nil, &BoundError{result.AtLeast, err}
	}
	if result.Path == nil {
		return &Solution{Reason: "a complete search found no way from this board to the goal: " +
			"they lie in different components of the state graph"}, nil
	}
	return retell(p, space, result.Path)
}

// fewerThan is for tiles, whose placements a formula counts at once.
func fewerThan(ctx context.Context, space *engine.Space, most int64) bool {
	count, _, _ := space.Placements(ctx, most)
	return count.Cmp(big.NewInt(most)) <= 0
}

// withGonum runs Dijkstra's algorithm from the board on the whole graph, and
// takes the nearest of all goal states.
func (s *Solver) withGonum(ctx context.Context, p *puzzle.Puzzle, space *engine.Space) (*Solution, error) {
	if signature, _ := space.Signature(); signature != s.smallSignature {
		g, err := enumerate(ctx, p, space, All, 0)
		if err != nil {
			return nil, err
		}
		s.small, s.smallSignature = g, signature
	}
	g, keys := s.small, s.small.states.Keys
	start := int64(g.states.Find(space.Start()))
	shortest := dijkstraFrom(g.Node(start), g)

	nearest, fewest := int32(-1), math.Inf(1)
	for _, v := range space.Goal().Among(keys) {
		// Ties go by key, not by id, since ids depend on the board that the graph was built for.
		if moves := shortest.WeightTo(int64(v)); moves < fewest || moves == fewest && nearest >= 0 && keys[v].Less(keys[nearest]) {
			nearest, fewest = v, moves
		}
	}
	if nearest < 0 {
		return &Solution{Reason: "moves reach only " + spell.Count(g.ComponentSizes()[g.Component(start)]) + " of the " +
			spell.Count(len(keys)) + " placements, and none of those is a goal"}, nil
	}
	nodes, _ := shortest.To(int64(nearest))
	states := make([]engine.Key, len(nodes))
	for i, node := range nodes {
		states[i] = keys[node.ID()]
	}
	return retell(p, space, states)
}

// retell turns a path of states into moves of the board's own pieces, each made
// by the plain rules.
func retell(p *puzzle.Puzzle, space *engine.Space, states []engine.Key) (*Solution, error) {
	b, steps := p.Board(), make([]puzzle.Step, 0, len(states))
	for i := 1; i < len(states); i++ {
		from, to := space.Moved(states[i-1], states[i])
		move, ok := p.Route(b, from, to)
		if !ok {
			return nil, fault("no move leads from %v to %v on %v", from, to, b)
		}
		var err error
		if b, err = p.Apply(b, move); err != nil {
			return nil, fault("move %d is illegal: %v", i, err)
		}
		steps = append(steps, puzzle.Step{Move: move, Board: b})
	}
	return finish(p, steps)
}

func replay(p *puzzle.Puzzle, moves []puzzle.Move) (*Solution, error) {
	steps, err := p.Replay(moves)
	if err != nil {
		return nil, fault("move %d is illegal: %v", len(steps)+1, err)
	}
	return finish(p, steps)
}

func finish(p *puzzle.Puzzle, steps []puzzle.Step) (*Solution, error) {
	end := p.Board()
	if len(steps) > 0 {
		end = steps[len(steps)-1].Board
	}
	if !p.Solved(end) {
		return nil, fault("the moves end at %v, which is not the goal", end)
	}
	return &Solution{Solvable: true, Steps: steps}, nil
}
