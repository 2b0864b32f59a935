package engine

import (
	"bytes"
	"context"
	"hash/maphash"
	"sync"
	"sync/atomic"

	"github.com/slidegraph/slidegraph/internal/limit"
)

const (
	quarters   = 4
	numberBits = keyBits / quarters
)

// A dictionary makes keys of placements that are too long for one. It numbers
// each quarter of a placement when it first meets it, and a key is four numbers.
// States share their quarters, so there are far fewer of those than states
// ("tree compression"). Any number of goroutines may use it.
type dictionary struct {
	width    int // of a quarter; the last may be shorter
	quarters [quarters]quarter
}

// A quarter numbers the values of one range of a placement. Only adding takes the lock.
type quarter struct {
	from, to int
	table    atomic.Pointer[quarterTable]
	seed     maphash.Seed
	adding   sync.Mutex
	size     atomic.Int64
}

// A quarterTable is replaced by one twice as large when it is full.
type quarterTable struct {
	values []byte
	slots  []atomic.Uint32 // open addressing, at most half used; a value's number plus one
}

func newDictionary(pieces int) *dictionary {
	d := &dictionary{width: (pieces + quarters - 1) / quarters}
	for i := range d.quarters {
		q := &d.quarters[i]
		q.from, q.to, q.seed = min(i*d.width, pieces), min((i+1)*d.width, pieces), maphash.MakeSeed()
		q.table.Store(q.newTable(64))
	}
	return d
}

func numberIn(k Key, quarter int) uint32 {
	return uint32(k.bitsAt(uint(quarter*numberBits)) & (1<<numberBits - 1))
}

func (d *dictionary) repack(k Key, at placement, lo, hi int) Key {
	for i := range d.quarters {
		if q := &d.quarters[i]; lo < q.to && q.from < hi {
			k = k.xor(keyWith(uint64(numberIn(k, i)^q.number(at[q.from:q.to])), uint(i*numberBits)))
		}
	}
	return k
}

func (d *dictionary) unpack(k Key, at placement) {
	for i := range d.quarters {
		q := &d.quarters[i]
		copy(at[q.from:q.to], q.value(q.table.Load(), numberIn(k, i)))
	}
}

func (d *dictionary) anchor(k Key, piece int) uint8 {
	i := piece / d.width
	q := &d.quarters[i]
	return q.value(q.table.Load(), numberIn(k, i))[piece-q.from]
}

// reserve fails if there is no room for the tables that may soon replace the present ones.
func (d *dictionary) reserve(ctx context.Context) error {
	var bytes int64
	for i := range d.quarters {
		q := &d.quarters[i]
		t, size := q.table.Load(), q.size.Load()
		if size > 1<<(numberBits-1) {
			return limit.Errorf("the search has met more states than it can number")
		}
		if size+1<<18 > int64(len(t.slots)/2) {
			bytes += 2 * int64(len(t.values)+4*len(t.slots))
		}
	}
	return limit.Reserve(ctx, bytes)
}

func (q *quarter) newTable(capacity int) *quarterTable {
	return &quarterTable{make([]byte, capacity*(q.to-q.from)), make([]atomic.Uint32, 2*capacity)}
}

func (q *quarter) value(t *quarterTable, number uint32) []byte {
	width := q.to - q.from
	return t.values[int(number)*width:][:width]
}

// find returns a value's number plus one, or else 0 and the slot for it.
func (q *quarter) find(t *quarterTable, value []byte) (uint32, *atomic.Uint32) {
	for i := maphash.Bytes(q.seed, value); ; i++ {
		slot := &t.slots[i&uint64(len(t.slots)-1)]
		if found := slot.Load(); found == 0 || bytes.Equal(q.value(t, found-1), value) {
			return found, slot
		}
	}
}

func (q *quarter) number(value []byte) uint32 {
	if found, _ := q.find(q.table.Load(), value); found != 0 {
		return found - 1
	}
	q.adding.Lock()
	defer q.adding.Unlock()
	t, size := q.table.Load(), uint32(q.size.Load())
	if int(size) == len(t.slots)/2 {
		larger := q.newTable(2 * int(size))
		copy(larger.values, t.values)
		for number := range size {
			_, slot := q.find(larger, q.value(t, number))
			slot.Store(number + 1)
		}
		t = larger
		q.table.Store(t)
	}
	found, slot := q.find(t, value)
	if found != 0 { // another goroutine was first
		return found - 1
	}
	copy(q.value(t, size), value)
	slot.Store(size + 1)
	q.size.Add(1)
	return size
}
