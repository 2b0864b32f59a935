package cli

import (
	"context"
	"flag"
	"strconv"
	"strings"

	"github.com/slidegraph/slidegraph/internal/exercise"
	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/puzzle"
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
			"slidegraph boards --preset 8-puzzle --spread --cases tests",
		},
		board: true,
		setup: func(flags *flag.FlagSet) action {
			pick := selectionFlags(flags, 0)
			flags.BoolVar(&pick.spread, "spread", false, "draw evenly over the lengths, shortest first; without --count, one of each")
			cases := flags.String("cases", "", "write 1.in, 1.out and so on into `DIR`, as judge gives and expects them")
			return func(ctx context.Context, s *session) error {
				switch {
				case given(flags, "count") && pick.count < 1:
					return usagef("--count is at least 1")
				case given(flags, "seed") && pick.count == 0 && !pick.spread:
					return usagef("--seed draws a sample; give its size with --count")
				case given(flags, "cases"):
					return s.writeCases(ctx, *pick, *cases)
				}
				return s.boards(ctx, *pick)
			}
		},
	}
}

type boardJSON struct {
	puzzleJSON
	Solvable *bool `json:"solvable"`
	Moves    *int  `json:"moves"`
}

func (s *session) boards(ctx context.Context, pick selection) error {
	p, err := s.readPuzzle(ctx)
	if err != nil {
		return err
	}
	noGoal := notation.RequireGoal(p)
	if noGoal != nil && (pick.moves.text != "" || pick.spread) {
		return noGoal
	}
	if err := s.warnOfLostTerms(p); err != nil {
		return err
	}
	described := s.describeList(p)
	return s.eachSelected(ctx, p, pick, func(e exercise.Exercise) error {
		described.Board = e.Board.String()
		return s.printBoard(described, e.Moves, noGoal == nil)
	})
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
		flags = append(flags, s.spellFlag("goal", p.Goal().String()))
	}
	if t.Rules != usual.Rules { // other rules bring another metric
		usual.Metric = ""
	}
	for _, term := range [][3]string{
		{"rules", t.Rules, usual.Rules}, {"metric", t.Metric, usual.Metric}, {"gates", t.Gates, ""}, {"joined", t.Joined, ""},
	} {
		if name, value := term[0], term[1]; value != term[2] {
			flags = append(flags, s.spellFlag(name, value))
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

// describeList returns the terms that all boards of a list share.
func (s *session) describeList(p *puzzle.Puzzle) puzzleJSON {
	described := s.describe(p)
	if _, _, swaps := p.Goal().Swapped(); swaps { // its pattern differs from board to board
		described.Goal = new(p.Goal().String())
	}
	return described
}

func (s *session) printBoard(described puzzleJSON, moves int, hasGoal bool) error {
	row, text := boardJSON{puzzleJSON: described}, "-"
	if hasGoal {
		row.Solvable, text = new(moves >= 0), strconv.Itoa(moves)
		if moves >= 0 {
			row.Moves = &moves
		}
	}
	if s.shared.json {
		return s.printJSON(row)
	}
	_, err := s.out.WriteString(described.Board + "\t" + text + "\n")
	return err
}
