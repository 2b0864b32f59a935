package engine

import (
	"context"
	"slices"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/parallel"
)

// A Sweep visits a space in breadth-first layers. It stores no edges, and only
// the last layers. After an error it is of no use.
type Sweep struct {
	Layer  []Key // the states at Depth; none once the sweep is over.
	Depth  int
	States int64 // up to and with Layer
	Arcs   int64 // moves from the states before Layer

	space          *Space
	previous, next []Key
	keepPrevious   bool // the caller holds on to previous, so its memory is not reused
	keepCurrent    bool // the same for Layer
	seen           seenSet
	shares         [][]Key
	found          []candidates
}

// A candidates value is what one thread found in a round: states that may be new,
// and the number of moves that it made.
type candidates struct {
	keys []Key
	arcs int
}

// Sweep starts from distinct states, which it keeps as its first layer.
func (s *Space) Sweep(sources ...Key) *Sweep {
	return &Sweep{Layer: sources, States: int64(len(sources)), keepCurrent: true, space: s, seen: new(recentSet)}
}

// Restart begins again from other states.
func (w *Sweep) Restart(sources ...Key) {
	w.Layer, w.previous, w.Depth, w.States, w.Arcs = sources, nil, 0, int64(len(sources)), 0
	w.keepPrevious, w.keepCurrent = false, true
	if set, ok := w.seen.(rankSet); ok {
		clear(set)
		set.add(sources)
	} else {
		w.seen = new(recentSet)
	}
}

// Keep returns Layer, and sees that its memory is not used again for a later one.
func (w *Sweep) Keep() []Key {
	w.keepCurrent = true
	return w.Layer
}

// Advance moves on to the next layer.
func (w *Sweep) Advance(ctx context.Context) error {
	w.preferRanks(ctx)
	if err := w.makeRoom(ctx, 0); err != nil {
		return err
	}
	for rest := w.Layer; len(rest) > 0; {
		w.shares, rest = w.space.nextRound(rest, w.shares)
		if err := w.round(ctx); err != nil {
			return err
		}
	}
	layer := w.next
	if w.keepPrevious { // the new layer may well be kept too, so it gets just the memory that it needs
		var err error
		if layer, err = limit.Make[Key](ctx, len(w.next)); err != nil {
			return err
		}
		copy(layer, w.next)
	} else {
		w.next = w.previous
	}
	w.previous, w.Layer, w.next = w.Layer, layer, w.next[:0]
	w.keepPrevious, w.keepCurrent = w.keepCurrent, false
	w.Depth++
	w.States += int64(len(layer))
	return nil
}

// Meets returns the first of some states that is in the sweep's recent layers.
func (w *Sweep) Meets(ctx context.Context, states []Key) (k Key, ok bool, err error) {
	if err := w.makeRoom(ctx, 0); err != nil {
		return Key{}, false, err
	}
	for i, k := range states {
		if i%(1<<20) == 0 && ctx.Err() != nil {
			return Key{}, false, limit.Stopped(ctx)
		}
		if w.seen.unseen(states[i:i+1]) == 0 {
			return k, true, nil
		}
	}
	return Key{}, false, nil
}

func (w *Sweep) round(ctx context.Context) (err error) {
	if err = limit.Stopped(ctx); err != nil {
		return err
	}
	if err = w.space.reserve(ctx); err != nil {
		return err
	}
	threads := len(w.shares)
	for len(w.found) < threads {
		w.found = append(w.found, candidates{})
	}
	if threads == 1 {
		keys := w.expand(w.shares[0], w.found[0].keys[:0])
		w.found[0] = candidates{keys, len(keys)}
	} else {
		parallel.For(threads, threads, func(_, i int) { w.found[i] = w.expandUnseen(w.shares[i], w.found[i].keys[:0]) })
	}
	for _, f := range w.found[:threads] {
		w.Arcs += int64(f.arcs)
		if err = w.makeRoom(ctx, len(f.keys)); err != nil {
			return err
		}
		fresh := f.keys[:w.seen.claim(f.keys)]
		if w.next, err = limit.Grow(ctx, w.next, len(fresh)); err != nil {
			return err
		}
		w.next = append(w.next, fresh...)
	}
	return nil
}

func (w *Sweep) expand(states, out []Key) []Key {
	for _, k := range states {
		out = w.space.coding.expand(k, out)
	}
	return out
}

func (w *Sweep) expandUnseen(states, buffer []Key) candidates {
	f := candidates{keys: buffer}
	for batch := range slices.Chunk(states, 64) {
		kept := len(f.keys)
		f.keys = w.expand(batch, f.keys)
		f.arcs += len(f.keys) - kept
		f.keys = f.keys[:kept+w.seen.unseen(f.keys[kept:])]
	}
	return f
}

func (w *Sweep) makeRoom(ctx context.Context, n int) error {
	if recent, ok := w.seen.(*recentSet); ok {
		return recent.makeRoom(ctx, n, w.previous, w.Layer, w.next)
	}
	return nil
}

// preferRanks trades the hash set for a bit array, once the sweep has proved
// long enough to pay for clearing one.
func (w *Sweep) preferRanks(ctx context.Context) {
	const ranksPerState = 1 << 12
	ranks := w.space.ranks
	if _, ok := w.seen.(*recentSet); !ok || ranks == 0 || ranks/ranksPerState > uint64(w.States) || ranks/8 > uint64(limit.Memory(ctx)/8) {
		return
	}
	if set, err := limit.Make[uint64](ctx, int(ranks/64+1)); err == nil {
		rankSet(set).add(w.previous)
		rankSet(set).add(w.Layer)
		w.seen = rankSet(set)
	}
}
