package limit

import (
	"context"
	"errors"
	"slices"
	"testing"
)

func TestOnlyAPassedDeadlineIsALimit(t *testing.T) {
	if err := Stopped(t.Context()); err != nil {
		t.Errorf("live: %v", err)
	}
	late, cancel := context.WithTimeout(t.Context(), 0)
	defer cancel()
	if err := Stopped(late); !errors.Is(err, ErrLimit) || !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("late: %v", err)
	}
	canceled, cancel := context.WithCancel(t.Context())
	cancel()
	if err := Stopped(canceled); errors.Is(err, ErrLimit) || !errors.Is(err, context.Canceled) {
		t.Errorf("canceled: %v", err)
	}
}

func TestGarbageDoesNotCountTowardsTheCeiling(t *testing.T) {
	ctx := WithGrowth(t.Context(), 32<<20)
	for range 8 {
		if _, err := Make[byte](ctx, 12<<20); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := Make[int64](WithGrowth(ctx, 0), 12<<20); !errors.Is(err, ErrMemory) || !errors.Is(err, ErrLimit) {
		t.Errorf("96 MiB of 32: %v", err)
	}
}

func TestGrowKeepsEveryElement(t *testing.T) {
	s := make([]byte, 5<<19)
	for i := range s {
		s[i] = byte(i % 251)
	}
	if grown, err := Grow(t.Context(), s, 1); err != nil || !slices.Equal(grown, s) || cap(grown) == len(s) {
		t.Errorf("got %d of %d elements, room for %d, error %v", len(grown), len(s), cap(grown), err)
	}
}

func TestSizeLimitsStatesAndEdges(t *testing.T) {
	size := Size{States: 10, Edges: 20}
	if size.Check(10, 20) != nil || !errors.Is(size.Check(11, 20), ErrLimit) || !errors.Is(size.Check(10, 21), ErrLimit) {
		t.Errorf("got %v, %v and %v", size.Check(10, 20), size.Check(11, 20), size.Check(10, 21))
	}
}

func TestBytes(t *testing.T) {
	for n, want := range map[int64]string{0: "0B", 1023: "1023B", 1536: "1.5KiB", 256 << 20: "256MiB", 2 << 30: "2GiB"} {
		if got := Bytes(n); got != want {
			t.Errorf("%d is %s, want %s", n, got, want)
		}
	}
}
