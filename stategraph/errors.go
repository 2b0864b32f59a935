package stategraph

import (
	"context"
	"errors"
	"fmt"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/spell"
)

// A BoundError is a search that was stopped before it had an answer.
type BoundError struct {
	AtLeast int   // proven: no solution has fewer moves
	Err     error // why it stopped
}

func (e *BoundError) Error() string {
	return fmt.Sprintf("%v; any solution has at least %d moves (a lower bound, not the answer)", e.Err, e.AtLeast)
}

// Unwrap returns why the search stopped.
func (e *BoundError) Unwrap() error { return e.Err }

// stoppedAt adds to an error of a limit how far enumeration had come.
func stoppedAt[T int | int64](err error, states T) error {
	switch {
	case errors.Is(err, limit.ErrMemory):
		return fmt.Errorf("%w: the graph has at least %s states; allow more, or try solve or draw --view layers --depth N, "+
			"which need no whole graph", err, spell.Count(states))
	case errors.Is(err, context.DeadlineExceeded):
		return fmt.Errorf("%w: the graph has at least %s states", err, spell.Count(states))
	}
	return err
}

// fault is the error for a result that fails its own check.
func fault(format string, args ...any) error {
	return fmt.Errorf("internal fault, please report it: "+format, args...)
}
