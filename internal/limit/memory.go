package limit

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"runtime/metrics"
	"unsafe"
)

// DefaultMemory is the ceiling when the user names none.
const DefaultMemory = 2 << 30

// ErrMemory matches the errors of [Reserve], as does [ErrLimit].
var ErrMemory = errors.New("more memory than allowed")

// smallAllocation is not worth measuring the heap for. Ceilings leave room for a few.
const smallAllocation = 128 << 10

// hugeAllocation is sure to hold a whole huge page.
const hugeAllocation = 4 << 20

type memoryKey struct{}

type ceiling struct{ stated, held int64 }

// WithMemory lets the memory that the Go runtime holds rise to held bytes.
// Errors name the stated figure, which is the one that the user chose.
func WithMemory(ctx context.Context, stated, held int64) context.Context {
	return context.WithValue(ctx, memoryKey{}, ceiling{stated, held})
}

// WithGrowth lets memory grow by the given bytes from now. Zero keeps the
// ceiling that ctx has, or allows [DefaultMemory] if it has none.
func WithGrowth(ctx context.Context, bytes int64) context.Context {
	if bytes == 0 {
		if ctx.Value(memoryKey{}) != nil {
			return ctx
		}
		bytes = DefaultMemory
	}
	return WithMemory(ctx, bytes, Held()+min(bytes, 1<<60))
}

// Memory returns the ceiling as the user stated it.
func Memory(ctx context.Context) int64 {
	if c, ok := ctx.Value(memoryKey{}).(ceiling); ok {
		return c.stated
	}
	return DefaultMemory
}

// Held returns the bytes that the Go runtime holds from the system.
func Held() int64 {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	return int64(samples[0].Value.Uint64() - samples[1].Value.Uint64())
}

// Reserve is called before a large allocation. It fails if the allocation would
// pass the ceiling even after garbage is returned to the system.
func Reserve(ctx context.Context, bytes int64) error {
	c, ok := ctx.Value(memoryKey{}).(ceiling)
	if !ok || bytes < smallAllocation || bytes <= c.held-Held() {
		return nil
	}
	if bytes <= c.held {
		debug.FreeOSMemory()
		if bytes <= c.held-Held() {
			return nil
		}
	}
	return OutOfMemory(ctx)
}

// OutOfMemory returns the error for work that would pass the context's ceiling.
func OutOfMemory(ctx context.Context) error {
	return Errorf("this needs %w (--max-memory %s)", ErrMemory, Bytes(Memory(ctx)))
}

// Make is make([]T, n) after [Reserve].
func Make[T any](ctx context.Context, n int) ([]T, error) {
	var element T
	bytes := int64(n) * int64(unsafe.Sizeof(element))
	if err := Reserve(ctx, bytes); err != nil {
		return nil, err
	}
	s := make([]T, n)
	if bytes >= hugeAllocation {
		preferHugePages(unsafe.Slice((*byte)(unsafe.Pointer(&s[0])), bytes))
	}
	return s, nil
}

// Grow returns s with room for n more elements, after [Reserve].
func Grow[T any](ctx context.Context, s []T, n int) ([]T, error) {
	if n <= cap(s)-len(s) {
		return s, nil
	}
	size := 2 * cap(s)
	if size > 1<<22 {
		size = cap(s) + cap(s)/2
	}
	grown, err := Make[T](ctx, max(size, len(s)+n))
	if err != nil {
		return s, err
	}
	return grown[:copy(grown, s)], nil
}

// Bytes writes a size as --max-memory reads it, to about three digits.
func Bytes(n int64) string {
	units := []string{"B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"}
	value, unit := float64(n), 0
	for value >= 1024 {
		value, unit = value/1024, unit+1
	}
	if value >= 100 {
		return fmt.Sprintf("%.0f%s", value, units[unit])
	}
	return fmt.Sprintf("%.3g%s", value, units[unit])
}
