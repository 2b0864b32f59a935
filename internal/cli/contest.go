package cli

import (
	"context"
	"slices"

	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

// contestCommand is the program run without a command's name.
func contestCommand() command {
	return command{
		operands: "[BOARD] [flags]",
		about: "slidegraph turns a sliding puzzle into its state graph, answers questions about\n" +
			"it exactly, and draws it. Without a command it prints just the fewest moves, or\n-1 if the board is unsolvable.",
		examples: []string{
			`printf '* A\n**B\n' | slidegraph`,
			"slidegraph solve '867/254/3.1'",
			"slidegraph stats --preset klotski",
			"slidegraph draw '*.A/**B' -o graph.svg",
			"slidegraph help solve",
		},
		needsGoal: true,
		noSample:  true,
		answer:    (*session).contest,
	}
}

func (s *session) contest(ctx context.Context, p *puzzle.Puzzle) error {
	solution, err := s.findSolution(ctx, p)
	if err != nil {
		return err
	}
	if s.flags.json {
		return s.printJSON(s.solutionOf(p, solution))
	}
	if !isContest(p) {
		s.note("%s", terms(p, ""))
	}
	s.printf("%d\n", fewestMoves(solution))
	return nil
}

// fewestMoves is the fewest moves as the contest writes them.
func fewestMoves(solution *stategraph.Solution) int {
	if !solution.Solvable {
		return -1
	}
	return len(solution.Steps)
}

// isContest reports whether a puzzle is just the contest's, whose terms go without saying.
func isContest(p *puzzle.Puzzle) bool {
	cells := []byte(p.Board().String())
	slices.Sort(cells)
	return string(cells) == "***./AB" && p.Board().Cols() == 3 &&
		p.Goal().String() == "swap:A,B" && p.Rules() == puzzle.Tiles && p.Metric() == puzzle.StepMetric
}
