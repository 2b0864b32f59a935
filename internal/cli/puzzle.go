package cli

import (
	"context"
	"errors"

	"github.com/slidegraph/slidegraph/puzzle"
)

// puzzle reads the board, from wherever the user put it, under the shared flags.
// With it go s.options() for stategraph.Options, s.save and s.announce.
func (s *session) puzzle(ctx context.Context) (*puzzle.Puzzle, error) {
	if err := s.checkSources(); err != nil {
		return nil, err
	}
	if _, err := s.boardText(ctx); err != nil {
		return nil, err
	}
	return nil, errors.New("boards cannot be read yet")
}

func presetNames() []string { return nil }
