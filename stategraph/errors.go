package stategraph

import (
	"fmt"

	"github.com/slidegraph/slidegraph/puzzle"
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

var errPartial = &puzzle.InvalidError{Reason: "a graph that was built to a depth is only a part of the puzzle's, so it cannot say this"}
