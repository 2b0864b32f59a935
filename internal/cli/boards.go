package cli

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/slidegraph/slidegraph/internal/exercise"
	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/spell"
	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

func boardsCommand() command {
	return command{
		name:     "boards",
		operands: "[BOARD] [flags]",
		summary:  "List the puzzle's boards, each with its fewest moves",
		about: "Lists the boards of this puzzle, a line each: the board, a tab, and its fewest\n" +
			"moves, or -1 if it is unsolvable. Under a swap goal each board is judged by the\nswap of its own two cards.",
		examples: []string{
			"slidegraph boards '*.A/**B' > answers.tsv",
			"slidegraph boards --preset 8-puzzle --moves 10-12 --count 5 --seed 7",
			"slidegraph boards --preset klotski --moves max",
			"slidegraph boards --preset 15-puzzle --moves 40 --count 10",
		},
		board: true,
		setup: func(flags *flag.FlagSet) action {
			pick := selection{moves: movesRange{low: -1, high: math.MaxInt}}
			flags.Var(&pick.moves, "moves", "keep the boards whose fewest moves are in `RANGE`: N, A-B, max, or -1 for unsolvable")
			flags.IntVar(&pick.count, "count", 0, "keep `K` of them, drawn at random")
			flags.Int64Var(&pick.seed, "seed", 1, "the same `SEED` draws the same boards")
			return func(ctx context.Context, s *session) error {
				switch {
				case given(flags, "count") && pick.count < 1:
					return usagef("--count is at least 1")
				case given(flags, "seed") && pick.count == 0:
					return usagef("--seed draws a sample; give its size with --count")
				}
				return s.boards(ctx, pick)
			}
		},
	}
}

type boardJSON struct {
	subjectJSON
	Solvable *bool `json:"solvable"`
	Moves    *int  `json:"moves"`
}

func (s *session) boards(ctx context.Context, pick selection) error {
	p, err := s.puzzle(ctx)
	if err != nil {
		return err
	}
	noGoal := notation.RequireGoal(p)
	if noGoal != nil && pick.moves.text != "" {
		return noGoal
	}
	if err := s.warnOfLostTerms(p); err != nil {
		return err
	}
	var answers []int
	g, err := stategraph.Build(ctx, p, s.options())
	if err == nil && noGoal == nil {
		answers, err = g.Answers(ctx)
	} else if err == nil {
		answers, err = limit.Make[int](ctx, g.NumStates())
	}
	if errors.Is(err, limit.ErrLimit) && ctx.Err() == nil && noGoal == nil {
		if pick.count == 0 || pick.moves.low < 0 {
			return hint.With(err, hint.Try(hint.SomeBoards, ""))
		}
		return s.exercises(ctx, p, pick)
	}
	if err != nil {
		return err
	}
	s.note("%s", terms(p, string(g.Scope())))
	matches, keep := pick.among(answers)
	if matches == 0 {
		s.note("no board matches --moves %s; %s", pick.moves.text, hardestText(slices.Max(answers)))
	} else if matches < pick.count {
		s.note("there are only %d to draw from, so all are listed", matches)
	}
	subject := s.listSubject(p)
	for id, moves := range answers {
		if !keep(moves) {
			continue
		}
		if err := limit.Stopped(ctx); err != nil {
			return err
		}
		subject.Board = g.Board(int64(id)).String()
		if err := s.printBoard(subject, moves, noGoal == nil); err != nil {
			return err
		}
	}
	return nil
}

// warnOfLostTerms warns if a board of the plain list would read back as another puzzle.
func (s *session) warnOfLostTerms(p *puzzle.Puzzle) error {
	if s.shared.json {
		return nil
	}
	var usual puzzle.Terms
	if read, err := notation.Read([]byte(p.Board().String()), notation.Options{}); err == nil {
		usual = read.Puzzle.Terms()
	}
	var flags []string
	t := p.Terms()
	if t.Goal != usual.Goal && t.Goal != "" {
		flags = append(flags, s.setting("goal", p.Goal().String()))
	}
	if t.Rules != usual.Rules { // other rules bring another metric
		usual.Metric = ""
	}
	for _, term := range [][3]string{
		{"rules", t.Rules, usual.Rules}, {"metric", t.Metric, usual.Metric}, {"gates", t.Gates, ""}, {"joined", t.Joined, ""},
	} {
		if name, value := term[0], term[1]; value != term[2] {
			flags = append(flags, s.setting(name, value))
		}
	}
	if flags == nil {
		return nil
	}
	text := "a plain list holds only the boards; to read it back as this puzzle, give " + strings.Join(flags, " ") + ", or list with --json"
	if s.shared.strict {
		return usagef("%s", text)
	}
	s.warn(text)
	return nil
}

// exercises draws boards of a puzzle that is too large to list.
func (s *session) exercises(ctx context.Context, p *puzzle.Puzzle, pick selection) error {
	s.note("%s", terms(p, ""))
	s.note("the graph is too large to list, so boards come from random walks; each is solved to prove its moves")
	generator, subject := exercise.New(p, pick.seed), s.listSubject(p)
	for found := range pick.count {
		e, err := generator.Draw(ctx, pick.moves.low, pick.moves.high)
		if errors.Is(err, exercise.ErrNotFound) && found > 0 {
			s.note("only %d were found, though there may be more", found)
			break
		}
		if err != nil {
			return err
		}
		subject.Board = e.Board.String()
		if err := cmp.Or(s.printBoard(subject, e.Moves, true), s.out.Flush()); err != nil {
			return err
		}
	}
	return nil
}

// listSubject returns the terms that all boards of a list share.
func (s *session) listSubject(p *puzzle.Puzzle) subjectJSON {
	subject := s.subject(p)
	if _, _, swaps := p.Goal().Swapped(); swaps { // its pattern differs from board to board
		subject.Goal = new(p.Goal().String())
	}
	return subject
}

func hardestText(most int) string {
	if most < 0 {
		return "none is solvable"
	}
	return "the hardest takes " + spell.Plural(most, "move")
}

func (s *session) printBoard(subject subjectJSON, moves int, hasGoal bool) error {
	row, text := boardJSON{subjectJSON: subject}, "-"
	if hasGoal {
		row.Solvable, text = new(moves >= 0), strconv.Itoa(moves)
		if moves >= 0 {
			row.Moves = &moves
		}
	}
	if s.shared.json {
		return s.printJSON(row)
	}
	_, err := s.out.WriteString(subject.Board + "\t" + text + "\n")
	return err
}

// A selection is the flags that say which boards to list.
type selection struct {
	moves movesRange
	count int // 0 for all
	seed  int64
}

// among returns how many answers are in range, and a function to call on each
// answer in turn. It draws by Knuth's Algorithm S, which needs no memory.
func (pick selection) among(answers []int) (matches int, keep func(moves int) bool) {
	low, high := pick.moves.low, pick.moves.high
	if pick.moves.text == "max" {
		high = slices.Max(answers)
		low = max(high, 0)
	}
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

type movesRange struct {
	text      string
	low, high int
}

func (r *movesRange) String() string { return r.text }

func (r *movesRange) Set(text string) error {
	r.text = text
	switch text {
	case "max":
		return nil
	case "-1":
		r.low, r.high = -1, -1
		return nil
	}
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	var badLow, badHigh error
	r.low, badLow = strconv.Atoi(from)
	r.high, badHigh = strconv.Atoi(to)
	if badLow != nil || badHigh != nil || r.low > r.high {
		return errors.New("write a number, a rising range such as 10-15, or max")
	}
	return nil
}
