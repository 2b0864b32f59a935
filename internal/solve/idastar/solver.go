// Package idastar solves boards of distinct tiles with one blank in the fewest
// moves, by iterative-deepening A* with additive pattern databases.
//
// A search makes one pass for each length of solution, shared among workers. It
// prunes by an automaton, which drops duplicate sequences of moves, and by
// heuristics: linear conflicts at first, then two sums of pattern databases,
// which grow as the work justifies them.
//
// The result is the shortest solution that comes first when the blank's moves
// are ordered up, left, right, down. Tables and threads change only how soon it
// is found.
package idastar

import (
	"context"
	"errors"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
)

const (
	// growth is about how many times more nodes a pass has than the one before.
	growth = 6
	// maxGoals is the most goals that a Solver remembers.
	maxGoals = 64
	// idleShare is the part of the memory ceiling that other goals' tables may hold.
	idleShare = 16
)

// Applies reports whether a [Solver] can take a puzzle: distinct tiles and one
// blank on a rectangle of at least 2x2 with no walls, and a goal that names a
// tile for at least half of the cells. Such a puzzle has a solution unless
// [puzzle.Puzzle.Obstacle] finds a reason, and all metrics agree on it.
func Applies(p *puzzle.Puzzle) bool {
	_, ok := newProblem(p)
	return ok
}

// A Solver keeps its tables from one board to the next. The zero value is ready.
// It uses all cores, but is not for use by several goroutines at once.
type Solver struct {
	solvers []*numbered // the one last used comes first
}

// Solve returns a shortest solution of a puzzle for which [Applies] holds and
// that has no obstacle. No solution has fewer than atLeast moves, even if the
// search was stopped. Under a low ceiling on memory it uses smaller tables.
func (s *Solver) Solve(ctx context.Context, p *puzzle.Puzzle) (moves []puzzle.Move, atLeast int, err error) {
	q, ok := newProblem(p)
	if !ok {
		return nil, 0, errors.New("idastar: not a rectangle of distinct tiles with one blank")
	}
	path, atLeast, err := s.solverFor(q.goal, limit.Memory(ctx)/idleShare).solve(ctx, q)
	if err != nil {
		return nil, atLeast, err
	}
	return q.moves(p.Board(), path), atLeast, nil
}

// solverFor returns a goal's solver, and forgets those of other goals that do not fit
// in the given bytes, keeping the more recent.
func (s *Solver) solverFor(g goal, spare int64) *numbered {
	if len(s.solvers) > 0 && s.solvers[0].goal == g {
		return s.solvers[0]
	}
	solvers := []*numbered{nil}
	for _, k := range s.solvers {
		if k.goal == g {
			solvers[0] = k
		} else if k.bytes <= spare && len(solvers) < maxGoals {
			solvers, spare = append(solvers, k), spare-k.bytes
		}
	}
	if solvers[0] == nil {
		solvers[0] = newNumbered(g)
	}
	s.solvers = solvers
	return solvers[0]
}

func (k *numbered) solve(ctx context.Context, q *problem) (path []direction, atLeast int, err error) {
	s := newSearch(q, k.heuristics, k.automaton)
	o := status{bound: q.possibleLength(s.estimate())}
	for {
		if err := limit.Report(ctx, o.progress(0)); err != nil {
			return nil, o.bound, err
		}
		if size := k.worthwhileSize(ctx, o); size > 0 {
			if err := k.build(ctx, size, o.bound); err != nil {
				return nil, o.bound, err
			}
			s = newSearch(q, k.heuristics, k.automaton)
			o.bound = max(o.bound, q.possibleLength(s.estimate()))
			continue
		}
		k.improveAutomaton(ctx, o)
		s.automaton = k.automaton
		path, nodes, err := s.pass(ctx, o)
		k.work += nodes
		if path != nil || err != nil {
			return path, o.bound, err
		}
		o = status{done: o.done + nodes, expected: growth * nodes, bound: q.possibleLength(o.bound + 1)}
	}
}
