package engine

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/parallel"
)

// partSize is the most states in a part of a new layer. A part's moves then fit the processor's cache.
const partSize = 1024

// A CompactSweep is a [Sweep] for large spaces. It cuts the range of keys into
// parts, which threads take one at a time, and so needs no table of a whole layer.
// It does not keep the order in which states are found. After an error it is of no use.
type CompactSweep struct {
	Layer  *CompactLayer // the states at Depth, never changed; none once the sweep is over
	Depth  int
	States int64 // up to and with Layer
	Arcs   int64 // moves from the states before Layer

	space    *Space
	previous []packedKeys // the layer before, in the same parts
	goal     *Goal
	solved   firstState
	workers  []*partWorker
	partSize int
}

// An inbox collects the results of moves that lie in one part's range.
type inbox struct {
	sync.Mutex
	states packedKeys
}

// A partWorker is what one thread needs to work on parts.
type partWorker struct {
	seen         recentSet
	old, fresh   []Key
	moves        []Key
	buffer       packedKeys
	arcs, states int64
	solved       firstState
	err          error
}

// CompactSweep starts from a state, and looks out for a goal unless that is nil.
func (s *Space) CompactSweep(source Key, goal *Goal) *CompactSweep {
	w := &CompactSweep{
		Layer:  &CompactLayer{1, s, []part{{states: appendPacked(nil, []Key{source})}}},
		States: 1, space: s, previous: make([]packedKeys, 1), goal: goal, solved: firstState{space: s}, partSize: partSize,
	}
	if goal != nil && goal.Met(source) {
		w.solved.offer(source)
	}
	for range parallel.Workers() {
		w.workers = append(w.workers, new(partWorker))
	}
	return w
}

// Solved returns a solved state, once a layer has held one.
func (w *CompactSweep) Solved() (Key, bool) { return w.solved.key, w.solved.found }

// Advance moves on to the next layer.
func (w *CompactSweep) Advance(ctx context.Context) error {
	inboxes := make([]inbox, len(w.Layer.parts))
	err := w.eachPart(ctx, func(t *partWorker, i int) error { return w.expand(ctx, t, i, inboxes) })
	if err != nil {
		return err
	}
	parts, previous := make([][]part, len(inboxes)), make([][]packedKeys, len(inboxes))
	err = w.eachPart(ctx, func(t *partWorker, i int) (err error) {
		parts[i], previous[i], err = w.keepNew(ctx, t, i, inboxes[i].states)
		inboxes[i].states, w.previous[i] = nil, nil
		return err
	})
	if err != nil {
		return err
	}
	w.Layer, w.previous = &CompactLayer{space: w.space, parts: slices.Concat(parts...)}, slices.Concat(previous...)
	for _, t := range w.workers {
		w.Layer.Len, w.Arcs = w.Layer.Len+t.states, w.Arcs+t.arcs
		if t.solved.found {
			w.solved.offer(t.solved.key)
		}
		t.states, t.arcs = 0, 0
	}
	w.Depth++
	w.States += w.Layer.Len
	return nil
}

// eachPart shares the parts among the threads, and heeds the limits between batches.
func (w *CompactSweep) eachPart(ctx context.Context, do func(t *partWorker, i int) error) error {
	for _, t := range w.workers {
		t.seen.reset()
		t.solved.space = w.space
	}
	// A part may give rise to about a hundred times its size in new states.
	const bytesPerPart = 128 * partSize
	batch := min(32*len(w.workers), max(int(limit.Memory(ctx)/16/bytesPerPart), 1))
	for first := 0; first < len(w.Layer.parts); first += batch {
		n := min(batch, len(w.Layer.parts)-first)
		if err := cmp.Or(limit.Stopped(ctx), limit.Reserve(ctx, int64(n)*bytesPerPart), w.space.reserve(ctx)); err != nil {
			return err
		}
		parallel.For(n, len(w.workers), func(worker, i int) {
			if t := w.workers[worker]; t.err == nil {
				t.err = cmp.Or(limit.Stopped(ctx), do(t, first+i))
			}
		})
		for _, t := range w.workers {
			if t.err != nil {
				return t.err
			}
		}
	}
	return nil
}

// load puts a part's states of the last two layers in the worker's table, and returns those of the last.
func (w *CompactSweep) load(ctx context.Context, t *partWorker, i int) ([]Key, error) {
	t.old, t.fresh = w.previous[i].keys(t.old[:0]), t.fresh[:0]
	before := len(t.old)
	t.old = w.Layer.parts[i].states.keys(t.old)
	if 4*t.seen.used > len(t.seen.slots) { // other parts' states only make probes longer
		t.seen.reset()
	}
	if err := t.seen.makeRoom(ctx, len(t.old)); err != nil {
		return nil, err
	}
	t.seen.add(t.old)
	return t.old[before:], nil
}

// claim adds to the worker's fresh states those of its moves that it has not seen.
func (t *partWorker) claim(ctx context.Context) (err error) {
	if err = t.seen.makeRoom(ctx, len(t.moves), t.old, t.fresh); err != nil {
		return err
	}
	if t.fresh, err = limit.Grow(ctx, t.fresh, len(t.moves)); err == nil {
		t.fresh = append(t.fresh, t.moves[:t.seen.claim(t.moves)]...)
	}
	return err
}

// expand makes the moves of a part's states, and sends those that may be new to their parts.
func (w *CompactSweep) expand(ctx context.Context, t *partWorker, i int, inboxes []inbox) error {
	states, err := w.load(ctx, t, i)
	if err != nil {
		return err
	}
	for batch := range slices.Chunk(states, 64) {
		t.moves = t.moves[:0]
		for _, k := range batch {
			t.moves = w.space.coding.expand(k, t.moves)
		}
		t.arcs += int64(len(t.moves))
		if err := t.claim(ctx); err != nil {
			return err
		}
	}
	sortKeys(t.fresh)
	w.Layer.split(t.fresh, func(to int, keys []Key) {
		t.buffer = appendPacked(t.buffer[:0], keys)
		box := &inboxes[to]
		box.Lock()
		defer box.Unlock()
		box.states = box.states.join(t.buffer)
	})
	return nil
}

// keepNew finds which of the states sent to a part are new. It returns them in
// parts that are small enough, and the present layer cut at the same keys.
func (w *CompactSweep) keepNew(ctx context.Context, t *partWorker, i int, sent packedKeys) (parts []part, present []packedKeys, err error) {
	whole := w.Layer.parts[i]
	if len(sent) == 0 {
		return []part{{floor: whole.floor}}, []packedKeys{whole.states}, nil
	}
	states, err := w.load(ctx, t, i)
	if err != nil {
		return nil, nil, err
	}
	t.moves = sent.keys(t.moves[:0])
	if err := t.claim(ctx); err != nil {
		return nil, nil, err
	}
	t.states += int64(len(t.fresh))
	for _, k := range t.fresh {
		if w.goal != nil && w.goal.Met(k) {
			t.solved.offer(k)
		}
	}
	sortKeys(t.fresh)
	count := (len(t.fresh) + w.partSize - 1) / w.partSize
	if count <= 1 {
		return []part{{whole.floor, t.store(t.fresh)}}, []packedKeys{whole.states}, nil
	}
	floor := whole.floor
	for j := range count {
		from, to, below := len(t.fresh)*j/count, len(t.fresh)*(j+1)/count, len(states)
		parts = append(parts, part{floor, t.store(t.fresh[from:to])})
		if to < len(t.fresh) {
			floor = t.fresh[to]
			below, _ = slices.BinarySearchFunc(states, floor, func(a, b Key) int { return b.lessBit(a) - a.lessBit(b) })
		}
		present, states = append(present, t.store(states[:below])), states[below:]
	}
	return parts, present, nil
}

func (t *partWorker) store(keys []Key) packedKeys {
	t.buffer = appendPacked(t.buffer[:0], keys)
	return t.buffer.clone()
}
