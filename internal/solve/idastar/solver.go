// Package idastar solves boards of distinct tiles with one blank in the fewest
// moves, by iterative-deepening A* with additive pattern databases.
//
// A [Solver] keeps a kit for each goal, which builds larger tables as the work
// justifies them. A search makes one pass for each length of solution, shared
// among walkers. They prune by a sieve, which drops needless sequences of moves,
// and by estimators: linear conflicts at first, then two views, each of which
// adds up the tables of some groups of tiles.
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
	// maxKits is the most goals that a Solver remembers.
	maxKits = 64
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
	kits []*kit // the one last used comes first
}

// Solve returns a shortest solution of a puzzle for which [Applies] holds and
// that has no obstacle. No solution has fewer than atLeast moves, even if the
// search was stopped. Under a low ceiling on memory it uses smaller tables.
func (s *Solver) Solve(ctx context.Context, p *puzzle.Puzzle) (moves []puzzle.Move, atLeast int, err error) {
	q, ok := newProblem(p)
	if !ok {
		return nil, 0, errors.New("idastar: not a rectangle of distinct tiles with one blank")
	}
	path, atLeast, err := s.kitFor(q.goal, limit.Memory(ctx)/idleShare).solve(ctx, q)
	if err != nil {
		return nil, atLeast, err
	}
	return q.moves(p.Board(), path), atLeast, nil
}

// kitFor returns a goal's kit, and forgets those of other goals that do not fit
// in the given bytes, keeping the more recent.
func (s *Solver) kitFor(g goal, spare int64) *kit {
	if len(s.kits) > 0 && s.kits[0].goal == g {
		return s.kits[0]
	}
	kits := []*kit{nil}
	for _, k := range s.kits {
		if k.goal == g {
			kits[0] = k
		} else if k.bytes <= spare && len(kits) < maxKits {
			kits, spare = append(kits, k), spare-k.bytes
		}
	}
	if kits[0] == nil {
		kits[0] = newKit(g)
	}
	s.kits = kits
	return kits[0]
}

func (k *kit) solve(ctx context.Context, q *problem) (path []direction, atLeast int, err error) {
	s := newSearch(q, k.estimators, k.sieve)
	o := outlook{bound: q.possibleLength(s.estimate())}
	for {
		if err := limit.Report(ctx, o.progress(0)); err != nil {
			return nil, o.bound, err
		}
		if size := k.worthwhileSize(ctx, o); size > 0 {
			if err := k.build(ctx, size, o.bound); err != nil {
				return nil, o.bound, err
			}
			s = newSearch(q, k.estimators, k.sieve)
			o.bound = max(o.bound, q.possibleLength(s.estimate()))
			continue
		}
		k.improveSieve(ctx, o)
		s.sieve = k.sieve
		path, nodes, err := s.pass(ctx, o)
		k.work += nodes
		if path != nil || err != nil {
			return path, o.bound, err
		}
		o = outlook{done: o.done + nodes, expected: growth * nodes, bound: q.possibleLength(o.bound + 1)}
	}
}
