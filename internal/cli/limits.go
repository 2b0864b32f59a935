package cli

import (
	"context"
	"runtime/debug"
	"time"

	"github.com/slidegraph/slidegraph/internal/limit"
)

const (
	// ownPages is resident memory that the Go runtime does not count: the program's code and tables.
	ownPages = 9 << 20
	// leastMemory leaves room for those, the runtime and a small puzzle.
	leastMemory = 16 << 20
	// memoryCheck is how often memory is measured.
	memoryCheck = 10 * time.Millisecond
)

// heapRoom returns how much the Go runtime may hold if the process is to stay
// within stated bytes. The margin is for allocations too small to be reserved.
func heapRoom(stated int64) int64 { return stated - ownPages - stated/32 }

// capMemory makes both the garbage collector and large allocations heed
// --max-memory, which is 0 if it was not given, and the system's limits.
func capMemory(ctx context.Context, asked int64) (context.Context, error) {
	if 0 < asked && asked < leastMemory {
		return ctx, limit.Errorf("--max-memory %s is less memory than the program itself needs; allow at least %s",
			limit.Bytes(asked), limit.Bytes(leastMemory))
	}
	stated := max(limit.Allowed(asked), leastMemory)
	debug.SetMemoryLimit(heapRoom(stated))
	return limit.WithMemory(ctx, stated, heapRoom(stated)), nil
}

// enforceLimits returns a context that ends at --timeout, or if many small
// allocations add up to more than --max-memory.
func (s *session) enforceLimits(ctx context.Context) (context.Context, func()) {
	cancelTimeout := func() {}
	if timeout := s.flags.timeout; timeout > 0 {
		cause := limit.Errorf("%w (--timeout %v)", limit.ErrTime, timeout)
		if s.flags.bestEffort {
			timeout += overtime
		}
		ctx, cancelTimeout = context.WithTimeoutCause(ctx, timeout, cause)
	}
	ctx, cancel := context.WithCancelCause(ctx)
	watch := time.AfterFunc(memoryCheck, func() { watchMemory(ctx, cancel) })
	return ctx, func() {
		watch.Stop()
		cancel(nil)
		cancelTimeout()
	}
}

func watchMemory(ctx context.Context, cancel context.CancelCauseFunc) {
	for ; ctx.Err() == nil; time.Sleep(memoryCheck) {
		if err := limit.Within(ctx, limit.Memory(ctx)-ownPages, 0); err != nil {
			cancel(err)
		}
	}
}
