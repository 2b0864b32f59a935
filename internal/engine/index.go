package engine

import (
	"context"
	"math"
	"math/bits"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// An Index numbers keys in the order in which they are added. The zero Index is empty.
type Index struct {
	Keys  []Key
	slots []int32 // open addressing; a key's number plus one
	shift uint
}

// Find returns a key's number, or -1.
func (x *Index) Find(k Key) int32 {
	if len(x.slots) == 0 {
		return -1
	}
	return x.slots[x.slot(k)] - 1
}

// findAll is Find for many keys, and counts the missing ones. Its first loop has
// no branch, so that the cache misses overlap.
func (x *Index) findAll(keys []Key, numbers []int32) (missing int) {
	for i, k := range keys {
		numbers[i] = x.slots[k.hash()>>(x.shift&63)] - 1
	}
	for i, k := range keys {
		if n := numbers[i]; n >= 0 && x.Keys[n] != k {
			numbers[i] = x.slots[x.slot(k)] - 1
		}
		missing += int(uint32(numbers[i]) >> 31)
	}
	return missing
}

func (x *Index) slot(k Key) uint64 {
	i := k.hash() >> (x.shift & 63)
	for x.slots[i] != 0 && x.Keys[x.slots[i]-1] != k {
		i = (i + 1) & uint64(len(x.slots)-1)
	}
	return i
}

// Add returns a key's number, a new one if need be. [Index.Grow] must have made room.
func (x *Index) Add(k Key) int32 {
	i := x.slot(k)
	if x.slots[i] == 0 {
		x.Keys = append(x.Keys, k)
		x.slots[i] = int32(len(x.Keys))
	}
	return x.slots[i] - 1
}

// Grow makes room for n more keys.
func (x *Index) Grow(ctx context.Context, n int) (err error) {
	need := len(x.Keys) + n
	if need >= math.MaxInt32/2 {
		return limit.Errorf("a stored graph holds at most %d states", math.MaxInt32/2)
	}
	if x.Keys, err = limit.Grow(ctx, x.Keys, n); err != nil || 2*need < len(x.slots) {
		return err
	}
	size := bits.Len(uint(2 * need))
	if size < 19 {
		size++ // short probes are worth more than a little memory
	}
	slots, err := limit.Make[int32](ctx, 1<<size)
	if err != nil {
		return err
	}
	shift := uint(64 - size)
	for number, k := range x.Keys {
		i := k.hash() >> shift
		for slots[i] != 0 {
			i = (i + 1) & uint64(len(slots)-1)
		}
		slots[i] = int32(number + 1)
		if number%(1<<20) == 1<<20-1 && ctx.Err() != nil {
			return limit.Stopped(ctx)
		}
	}
	x.slots, x.shift = slots, shift
	return nil
}
