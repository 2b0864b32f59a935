package engine

import (
	"context"
	"math/bits"
	"slices"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// A seenSet tells a sweep's new states from its old ones.
type seenSet interface {
	// unseen moves the keys that are not in the set to the front, and counts them.
	unseen(keys []Key) int
	// claim does the same, but adds each such key to the set as it goes.
	claim(keys []Key) int
}

// A recentSet is a hash set that is emptied of old layers now and then. Moves can
// be undone, so a move from one layer leads only to it and the two beside it.
// That keeps the set small enough for the processor's cache.
type recentSet struct {
	slots []Key
	shift uint
	used  int
}

// cachedSlots is about what the processor's own cache holds.
const cachedSlots = 1 << 15

func (w *recentSet) slot(k Key) *Key {
	for i := k.hash() >> (w.shift & 63); ; i = (i + 1) & uint64(len(w.slots)-1) {
		// One test for "free or equal", since which of the two it is cannot be predicted.
		slot := &w.slots[i]
		if (slot.lo^k.lo|(slot.hi^k.hi))&-(slot.hi>>63) == 0 {
			return slot
		}
	}
}

// prefetch loads the keys' slots in a loop with no branch, so that the cache misses
// overlap. Its result is of no use, but keeps the loads from being left out.
//
//go:noinline
func (w *recentSet) prefetch(keys []Key) (sum uint64) { //nolint:unparam // see above
	if len(w.slots) > cachedSlots {
		for _, k := range keys {
			sum += w.slots[k.hash()>>(w.shift&63)].hi
		}
	}
	return sum
}

// unseen and claim count without a branch: a used slot has its top bit set.
func (w *recentSet) unseen(keys []Key) (n int) {
	w.prefetch(keys)
	for _, k := range keys {
		keys[n] = k
		n += int(^w.slot(k).hi >> 63)
	}
	return n
}

func (w *recentSet) claim(keys []Key) (n int) {
	w.prefetch(keys)
	for _, k := range keys {
		slot := w.slot(k)
		keys[n] = k
		n += int(^slot.hi >> 63)
		*slot = k
	}
	w.used += n
	return n
}

func (w *recentSet) reset() {
	clear(w.slots)
	w.used = 0
}

func (w *recentSet) add(keys []Key) {
	for _, k := range keys {
		*w.slot(k) = k
	}
	w.used += len(keys)
}

// makeRoom lets n more keys be claimed, and may forget all but the live layers.
func (w *recentSet) makeRoom(ctx context.Context, n int, live ...[]Key) error {
	if 2*(w.used+n) < len(w.slots) {
		return nil
	}
	w.used = 0
	for _, layer := range live {
		w.used += len(layer)
	}
	size := bits.Len(uint(max(3*w.used+2*n, min(8*(w.used+n), cachedSlots-1), 1023)))
	if 1<<size <= len(w.slots) {
		for part := range slices.Chunk(w.slots, 1<<22) {
			if ctx.Err() != nil {
				return limit.Stopped(ctx)
			}
			clear(part)
		}
	} else {
		var err error
		w.slots, w.shift = nil, uint(64-size)
		if w.slots, err = limit.Make[Key](ctx, 1<<size); err != nil {
			return err
		}
	}
	for _, layer := range live {
		for i, k := range layer {
			*w.slot(k) = k
			if i%(1<<20) == 1<<20-1 && ctx.Err() != nil {
				return limit.Stopped(ctx)
			}
		}
	}
	return nil
}

// A rankSet has a bit for each rank, in a space whose keys carry one.
type rankSet []uint64

func (r rankSet) add(keys []Key) {
	for _, k := range keys {
		r[k.lo/64] |= 1 << (k.lo % 64)
	}
}

func (r rankSet) unseen(keys []Key) (n int) {
	for _, k := range keys {
		keys[n] = k
		n += int(^r[k.lo/64] >> (k.lo % 64) & 1)
	}
	return n
}

func (r rankSet) claim(keys []Key) (n int) {
	for _, k := range keys {
		word := r[k.lo/64]
		keys[n] = k
		n += int(^word >> (k.lo % 64) & 1)
		r[k.lo/64] = word | 1<<(k.lo%64)
	}
	return n
}
