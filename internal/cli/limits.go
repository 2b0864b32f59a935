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

// capMemory makes both the garbage collector and large allocations heed --max-memory.
func capMemory(ctx context.Context, stated int64) (context.Context, error) {
	if stated < leastMemory {
		return ctx, limit.Errorf("--max-memory %s is less memory than the program itself needs; allow at least %s",
			limit.Bytes(stated), limit.Bytes(leastMemory))
	}
	debug.SetMemoryLimit(heapRoom(stated))
	return limit.WithMemory(ctx, stated, heapRoom(stated)), nil
}

// enforceLimits returns a context that ends at --timeout, or if many small
// allocations add up to more than --max-memory.
func (s *session) enforceLimits(ctx context.Context) (context.Context, func()) {
	cancelTimeout := func() {}
	if timeout := time.Duration(s.shared.timeout); timeout > 0 {
		ctx, cancelTimeout = context.WithTimeoutCause(ctx, timeout, limit.Errorf("%w (--timeout %v)", limit.ErrTime, timeout))
	}
	ctx, cancel := context.WithCancelCause(ctx)
	watch := time.AfterFunc(memoryCheck, func() { watchMemory(ctx, int64(s.shared.maxMemory), cancel) })
	return ctx, func() {
		watch.Stop()
		cancel(nil)
		cancelTimeout()
	}
}

func watchMemory(ctx context.Context, stated int64, cancel context.CancelCauseFunc) {
	over := func() bool { return limit.Held() > stated-ownPages }
	for ; ctx.Err() == nil; time.Sleep(memoryCheck) {
		if !over() {
			continue
		}
		if debug.FreeOSMemory(); over() {
			cancel(limit.Errorf("this needs %w (--max-memory %s)", limit.ErrMemory, limit.Bytes(stated)))
		}
	}
}
