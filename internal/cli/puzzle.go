package cli

import (
	"cmp"
	"context"
	"fmt"

	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

// puzzle reads the board, from wherever the user put it, under the shared flags.
func (s *session) puzzle(ctx context.Context) (*puzzle.Puzzle, error) {
	opts, err := s.notation()
	if err != nil {
		return nil, err
	}
	var text []byte
	if s.shared.preset != "" {
		var preset notation.Preset
		preset, err = presetNamed(s.shared.preset)
		text, opts.Goal = []byte(preset.Board), cmp.Or(opts.Goal, preset.Goal)
	} else {
		text, err = s.boardText(ctx)
	}
	if err != nil {
		return nil, err
	}
	p, notes, err := notation.Parse(text, opts)
	for _, note := range notes {
		s.note("%s", note)
	}
	if err != nil && s.readsFile() {
		err = fmt.Errorf("%s: %w", s.shared.file, err)
	}
	return p, err
}

// notation returns how to read boards, after refusing what is wrong whatever the board.
func (s *session) notation() (notation.Options, error) {
	opts := notation.Options{Goal: s.shared.goal, Rules: s.shared.rules, Metric: s.shared.metric, Size: s.shared.size}
	return opts, cmp.Or(s.checkSources(), opts.Check())
}

// options returns what the shared flags ask of stategraph. Limits travel in the context.
func (s *session) options() stategraph.Options {
	return stategraph.Options{Scope: stategraph.Scope(s.shared.scope)}
}
