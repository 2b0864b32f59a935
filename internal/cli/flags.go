package cli

import (
	"flag"

	"github.com/slidegraph/slidegraph/internal/spell"
	"github.com/slidegraph/slidegraph/notation"
)

// sharedFlags are those of every command that reads a board.
type sharedFlags struct {
	file, preset               string
	goal, rules, metric, scope string
	size, gates, joined        string
	from, encoding, goalFile   string
	strict                     bool
	json, quiet, help          bool
	timeout                    duration
	maxMemory                  byteSize
}

func (s *sharedFlags) declare(flags *flag.FlagSet) {
	flags.StringVar(&s.file, "f", "", "read the board from `FILE`")
	flags.Var(&freeText{&s.preset, presetNames}, "preset", "use the ready-made board of this `NAME`")
	flags.Var(&freeText{&s.goal, goalNames}, "goal", "reach this `GOAL`: swap:A,B, ordered, blank-first, snail, alphabet, A@3,1, "+
		"edge:A:right, a board with ? for anything, or shapes:BOARD")
	flags.StringVar(&s.goalFile, "goal-file", "", "read the goal from `FILE`")
	flags.Var(&choice{&s.rules, []string{"tiles", "blocks", "rails"}}, "rules", "what a piece is")
	flags.Var(&choice{&s.metric, []string{"step", "line", "piece", "push"}}, "metric", "what counts as one move")
	flags.Var(&choice{&s.scope, []string{"all", "reachable"}}, "scope", "every placement, or the board's component")
	flags.StringVar(&s.size, "size", "", "shape a flat list of cells as `ROWSxCOLS`")
	flags.StringVar(&s.gates, "gates", "", "`CELLS` that only one piece may enter, as in 'A@6,2 A@6,3'")
	flags.StringVar(&s.joined, "joined", "", "`LABELS` whose separate patches are one rigid piece, as in A,B")
	flags.Var(&freeText{&s.from, notation.Formats}, "from", "the input's format, by `NAME`: "+spell.List(notation.Formats(), "or"))
	flags.StringVar(&s.encoding, "encoding", "", "the input's encoding, by `NAME`, such as gbk or shift_jis")
	flags.BoolVar(&s.strict, "strict", false, "refuse input that earns a warning")
	flags.BoolVar(&s.json, "json", false, "print the result as JSON")
	flags.BoolVar(&s.quiet, "quiet", false, "print no notes or progress")
	flags.Var(&s.timeout, "timeout", "give up after this `TIME`, such as 30s or 5m")
	flags.Var(&s.maxMemory, "max-memory", "give up rather than use more memory than `SIZE` (default 2GiB, or what the system allows)")
}

func goalNames() []string { return []string{"swap:A,B", "ordered", "blank-first", "snail", "alphabet"} }
