package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

// readPuzzle reads the board, from wherever the user put it, under the shared flags.
func (s *session) readPuzzle(ctx context.Context) (*puzzle.Puzzle, error) {
	opts, err := s.readingOptions()
	if err != nil {
		return nil, err
	}
	var text []byte
	if s.shared.preset != "" {
		var preset notation.Preset
		preset, err = presetNamed(s.shared.preset)
		text = []byte(preset.Board)
		if opts.GoalFile == "" {
			opts.Goal = cmp.Or(opts.Goal, preset.Goal)
		}
	} else {
		text, err = s.boardText(ctx)
	}
	if err != nil {
		return nil, err
	}
	read, err := notation.Read(text, opts)
	for _, note := range read.Notes {
		s.note("%s", note)
	}
	for _, warning := range read.Warnings {
		s.warn(s.explain(warning))
	}
	if err != nil && s.readsFile() {
		err = fmt.Errorf("%s: %w", s.shared.file, err)
	}
	return read.Puzzle, err
}

// readPuzzleWithGoal is [session.readPuzzle] for a command that needs a goal.
func (s *session) readPuzzleWithGoal(ctx context.Context) (*puzzle.Puzzle, error) {
	p, err := s.readPuzzle(ctx)
	if err != nil {
		return nil, err
	}
	return p, notation.RequireGoal(p)
}

// readingOptions returns how to read boards, after refusing what is wrong whatever the board.
func (s *session) readingOptions() (notation.Options, error) {
	flags := s.shared
	opts := notation.Options{
		Goal: flags.goal, Rules: flags.rules, Metric: flags.metric, Size: flags.size, Gates: flags.gates, Joined: flags.joined,
		From: flags.from, Encoding: flags.encoding, Strict: flags.strict,
	}
	err := s.checkSources()
	if err == nil && flags.goalFile != "" {
		opts.GoalFile, err = goalFileText(flags.goalFile)
	}
	return opts, cmp.Or(err, opts.Check())
}

// goalFileText reads just enough of an overlong file for the reader to refuse it.
func goalFileText(name string) (string, error) {
	file, err := openNamed(name)
	if err != nil {
		return "", err
	}
	defer func() { _ = file.Close() }()
	text, err := io.ReadAll(io.LimitReader(file, notation.MaxText+1))
	switch {
	case err != nil:
		return "", readError(name, err)
	case len(text) == 0:
		return "", usagef("%s holds no goal", name)
	}
	return string(text), nil
}

// options returns what the shared flags ask of stategraph. Limits travel in the context.
func (s *session) options() stategraph.Options {
	return stategraph.Options{Scope: stategraph.Scope(s.shared.scope), BestEffort: s.effort()}
}
