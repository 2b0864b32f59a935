// Package limit carries what every long computation must heed through its
// context: a ceiling on memory, and somewhere to report progress.
package limit

import (
	"context"
	"errors"
	"fmt"
	"runtime"
)

// ErrLimit matches every error that means "too large" or "out of time".
var ErrLimit = errors.New("past a limit")

type exceeded struct{ error }

func (e exceeded) Unwrap() []error { return []error{ErrLimit, e.error} }

// Errorf returns an error that matches [ErrLimit] and reads just as formatted.
func Errorf(format string, args ...any) error { return exceeded{fmt.Errorf(format, args...)} }

// Stopped returns nil while ctx is live, and then why it ended. A passed
// deadline matches both [ErrLimit] and [context.DeadlineExceeded].
func Stopped(ctx context.Context) error {
	if runtime.GOARCH == "wasm" {
		// Nothing preempts a goroutine there, so a deadline's timer fires only if this one yields.
		runtime.Gosched()
	}
	if ctx.Err() == nil {
		return nil
	}
	cause := context.Cause(ctx)
	if errors.Is(cause, context.DeadlineExceeded) && !errors.Is(cause, ErrLimit) {
		return ErrTime
	}
	return cause
}

// ErrTime is a passed deadline.
var ErrTime error = exceeded{outOfTime{}}

type outOfTime struct{}

func (outOfTime) Error() string { return "out of time" }
func (outOfTime) Unwrap() error { return context.DeadlineExceeded }
