package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/slidegraph/slidegraph/internal/exercise"
	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/spell"
	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

// A selection says which of a puzzle's boards are wanted.
type selection struct {
	moves  movesRange
	count  int // 0 for all or, in a spread, for one of each length
	seed   int64
	spread bool

	maxStates  int // if not 0, a larger graph is not listed
	usualMoves int // if not 0, the most moves of a board from a graph that is not listed, unless moves says
}

func selectionFlags(flags *flag.FlagSet, count int) *selection {
	pick := &selection{moves: movesRange{low: -1, high: math.MaxInt}}
	flags.Var(&pick.moves, "moves", "keep the boards whose fewest moves are in `RANGE`: N, A-B, max, or -1 for unsolvable")
	flags.IntVar(&pick.count, "count", count, "keep `K` of them, drawn at random")
	flags.Int64Var(&pick.seed, "seed", 1, "the same `SEED` draws the same boards")
	return pick
}

// eachSelected calls use for each board selected. Without a goal, the moves are 0.
func (s *session) eachSelected(ctx context.Context, p *puzzle.Puzzle, pick selection, use func(exercise.Exercise) error) error {
	opts := s.options()
	opts.MaxStates = pick.maxStates
	var answers []int
	g, err := stategraph.Build(ctx, p, opts)
	if err == nil && p.HasGoal() {
		answers, err = g.Answers(ctx)
	} else if err == nil {
		answers, err = limit.Make[int](ctx, g.NumStates())
	}
	if errors.Is(err, limit.ErrLimit) && ctx.Err() == nil && p.HasGoal() {
		if pick.moves.text == "" && pick.usualMoves > 0 {
			pick.moves.low, pick.moves.high = 0, pick.usualMoves
		}
		if pick.count == 0 && !pick.spread || pick.moves.low < 0 {
			return hint.With(err, hint.Try(hint.SomeBoards, ""))
		}
		return s.eachGenerated(ctx, p, pick, use)
	}
	if err != nil {
		return err
	}
	s.note("%s", terms(p, string(g.Scope())))
	matches, keep := pick.among(answers)
	if matches == 0 {
		s.note("no board matches --moves %s; %s", pick.moves.text, hardestText(slices.Max(answers)))
	} else if matches < pick.count {
		s.note("there are only %d to draw from, so all are taken", matches)
	}
	useState := func(id int) error {
		if err := limit.Stopped(ctx); err != nil {
			return err
		}
		return use(exercise.Exercise{Board: g.Board(int64(id)), Moves: answers[id]})
	}
	if pick.spread {
		low, high := pick.moves.within(answers)
		for _, id := range exercise.Spread(answers, low, high, pick.count, pick.seed) {
			if err := useState(id); err != nil {
				return err
			}
		}
		return nil
	}
	for id, moves := range answers {
		if keep(moves) {
			if err := useState(id); err != nil {
				return err
			}
		}
	}
	return nil
}

// eachGenerated draws boards of a puzzle that is too large to list.
func (s *session) eachGenerated(ctx context.Context, p *puzzle.Puzzle, pick selection, use func(exercise.Exercise) error) error {
	s.note("%s", terms(p, ""))
	s.note("the graph is too large to list, so boards of %d to %s come from random walks; each is solved to prove its moves",
		pick.moves.low, spell.Plural(pick.moves.high, "move"))
	generator, found := exercise.New(p, pick.seed), 0
	draw := generator.Sample
	if pick.spread {
		draw = generator.Spread
	}
	err := draw(ctx, pick.moves.low, pick.moves.high, pick.count, func(e exercise.Exercise) error {
		found++
		return cmp.Or(use(e), s.out.Flush())
	})
	if found > 0 && errors.Is(err, exercise.ErrNotFound) {
		s.note("only %d were found, though there may be more", found)
		return nil
	}
	return err
}

func hardestText(most int) string {
	if most < 0 {
		return "none is solvable"
	}
	return "the hardest takes " + spell.Plural(most, "move")
}

// among returns how many answers are in range, and a function to call on each
// answer in turn. It draws by Knuth's Algorithm S, which needs no memory.
func (pick selection) among(answers []int) (matches int, keep func(moves int) bool) {
	low, high := pick.moves.within(answers)
	for _, moves := range answers {
		if low <= moves && moves <= high {
			matches++
		}
	}
	left, wanted := matches, pick.count
	if wanted == 0 {
		wanted = matches
	}
	random := rand.New(rand.NewPCG(uint64(pick.seed), 0))
	return matches, func(moves int) bool {
		if moves < low || moves > high {
			return false
		}
		kept := random.IntN(left) < wanted
		left--
		if kept {
			wanted--
		}
		return kept
	}
}
