package idastar

import (
	"math/bits"
	"sync/atomic"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// A sweep fills a table breadth first, all orders of a shape at a time. Moves
// alternate between two sets of shapes, so each layer writes one set and reads
// the other, and needs no locks.
type sweep struct {
	*table
	seen, newest []uint64 // like bits
	marks        []mark   // by shape
	layer        int32
}

type mark struct {
	due    atomic.Int32 // the next layer in which a neighbour has news
	layer  int16        // that of the shape's bits in newest
	orders uint16       // how many have been seen
}

// newTable returns the table of the goal whose shapes are in the given range.
func newTable(b *builder, s *space, from, to shape) (*table, error) {
	t := &table{space: *s, words: (s.count + 63) / 64}
	w := sweep{table: t, layer: 1}
	var err error
	if w.marks, err = limit.Make[mark](b.ctx, s.shapes()); err != nil {
		return nil, err
	}
	for _, array := range []*[]uint64{&t.bits, &w.seen, &w.newest} {
		if *array, err = limit.Make[uint64](b.ctx, s.shapes()*t.words); err != nil {
			return nil, err
		}
	}
	for goal := from; goal < to; goal++ {
		w.row(w.newest, goal)[0] = 1
		w.record(goal)
	}
	for growing := true; growing; {
		w.layer++
		var grew atomic.Bool
		err := inChunks(s.shapes(), 1+(1<<12)/t.words, b.check, func(from, to int) {
			for at := shape(from); at < shape(to); at++ {
				if m := &w.marks[at]; m.due.Load() == w.layer && int(m.orders) < t.count {
					if w.gather(at); w.record(at) && !grew.Load() {
						grew.Store(true)
					}
				}
			}
		})
		if err != nil {
			return nil, err
		}
		growing = grew.Load()
	}
	return t, nil
}

func (w *sweep) row(all []uint64, at shape) []uint64 { return all[int(at)*w.words:][:w.words] }

// gather sets a shape's newest orders to those one move from the last layer.
func (w *sweep) gather(at shape) {
	reached := w.row(w.newest, at)
	clear(reached)
	for _, edges := range w.edgesOf(at) {
		for _, e := range edges {
			if e == noEdge || int32(w.marks[e.shape()].layer) != w.layer-1 {
				continue
			}
			if news := w.row(w.newest, e.shape()); e.shift() != 0 {
				scatter(reached, news, w.after(e.shift().undo()))
			} else {
				for i, word := range news {
					reached[i] |= word
				}
			}
		}
	}
}

func scatter(to, from []uint64, image []uint16) {
	for i, word := range from {
		for ; word != 0; word &= word - 1 {
			order := image[i*64+bits.TrailingZeros64(word)]
			to[order/64] |= 1 << (order % 64)
		}
	}
}

// record enters those of a shape's newest orders that were not seen before, and
// reports whether there were any.
func (w *sweep) record(at shape) bool {
	newest, seen, entries := w.row(w.newest, at), w.row(w.seen, at), w.row(w.bits, at)
	bit := -uint64((w.layer - 1) >> 1 & 1) // the goal is layer 1
	found := 0
	for i, word := range newest {
		word &^= seen[i]
		newest[i] = word
		seen[i] |= word
		entries[i] |= word & bit
		found += bits.OnesCount64(word)
	}
	if found == 0 {
		return false
	}
	w.marks[at].layer = int16(w.layer)
	w.marks[at].orders += uint16(found)
	for _, edges := range w.edgesOf(at) {
		for _, e := range edges {
			if e != noEdge && w.marks[e.shape()].due.Load() <= w.layer {
				w.marks[e.shape()].due.Store(w.layer + 1)
			}
		}
	}
	return true
}
