package cli

import (
	"context"
	"flag"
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
		board:    true,
		noSample: true,
		setup:    func(*flag.FlagSet) action { return runContest },
	}
}

func runContest(ctx context.Context, s *session) error {
	_, err := s.puzzle(ctx)
	return err
}
