package limit

import (
	"context"
	"errors"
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

func TestBytes(t *testing.T) {
	for n, want := range map[int64]string{0: "0B", 1023: "1023B", 1536: "1.5KiB", 256 << 20: "256MiB", 2 << 30: "2GiB"} {
		if got := Bytes(n); got != want {
			t.Errorf("%d is %s, want %s", n, got, want)
		}
	}
}
