package pdb

import (
	"context"
	"math/bits"
	"slices"
	"sync/atomic"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// A sweep fills a table breadth first, all orders of a shape at a time. Each
// shape gathers from its neighbours, and what odd layers write only even layers
// read, so there are no locks. The goal is layer 1.
type sweep struct {
	*Table
	seen   []uint64    // like twos
	newest [2][]uint64 // the same, for the last even layer and the last odd one
	marks  []mark      // by shape
	layer  int
}

// A mark spares the work on a shape that has no news. Its pairs go with newest.
type mark struct {
	due    [2]atomic.Int32 // the layer in which a neighbour has news
	layer  [2]int16        // that of the shape's bits in newest
	orders int32           // how many have been seen
}

// NewTable returns the table of a goal.
func NewTable(ctx context.Context, s *Space, goal []uint8) (*Table, error) {
	t := &Table{Space: *s, words: (s.count + 63) / 64}
	w := sweep{Table: t, layer: 1}
	if err := w.allocate(ctx, s.alternates(goal)); err != nil {
		return nil, err
	}
	if err := s.eachSet(ctx, func(set *cellSet) { w.seed(set, goal) }); err != nil {
		return nil, err
	}
	for growing := true; growing; {
		w.layer++
		var grew atomic.Bool
		err := inChunks(ctx, s.shapes(), 1+(1<<12)/t.words, func(from, to int) {
			if w.advance(from, to) {
				grew.Store(true)
			}
		})
		if err != nil {
			return nil, err
		}
		growing = grew.Load()
	}
	return t, nil
}

// alternates reports whether every move changes the distance to a goal. That is
// so if each move takes one member, or one blank, to the other colour of a
// chessboard, and the goal places all of them.
func (s *Space) alternates(goal []uint8) bool {
	blanks, members := 0, 0
	for _, want := range goal {
		if want == Blank {
			blanks++
		} else if want < Any {
			members++
		}
	}
	if s.abstraction.Additive {
		return members == s.members
	}
	return blanks == s.abstraction.Blanks && !s.abstraction.Push
}

func (w *sweep) allocate(ctx context.Context, alternates bool) (err error) {
	if w.marks, err = limit.Make[mark](ctx, w.shapes()); err != nil {
		return err
	}
	arrays := []*[]uint64{&w.twos, &w.seen, &w.newest[0]}
	if !alternates {
		arrays = append(arrays, &w.ones, &w.newest[1])
	}
	if err := limit.Reserve(ctx, int64(len(arrays))*8*int64(w.shapes())*int64(w.words)); err != nil {
		return err
	}
	for _, array := range arrays {
		if *array, err = limit.Make[uint64](ctx, w.shapes()*w.words); err != nil {
			return err
		}
	}
	if alternates { // each shape is then in odd layers only, or in even ones
		w.newest[1] = w.newest[0]
		w.odd, err = limit.Make[bool](ctx, w.shapes())
	}
	return err
}

func (w *sweep) row(all []uint64, shape int) []uint64 { return all[shape*w.words:][:w.words] }

// seed enters the states of a set of cells that match the goal.
func (w *sweep) seed(set *cellSet, goal []uint8) {
	var wanted [][2]uint8 // a slot, and the kind that belongs in it
	for cell, want := range goal {
		switch has := set.cells[cell]; {
		case want == Any || want >= Other && has == want:
		case want == Blank && has == Other && w.abstraction.Additive:
		case want < Any && w.isMember(has):
			wanted = append(wanted, [2]uint8{has, want})
		default:
			return
		}
	}
	from, to := w.firstShape(set.rank), w.firstShape(set.rank+1)
	if blank := slices.Index(goal, Blank); blank >= 0 {
		from = w.shapeOf(set, uint8(blank))
		to = from + 1
	}
	for shape := from; shape < to; shape++ {
		row := w.row(w.newest[1], shape)
		for order := range w.count {
			kinds := w.kinds[order*w.members:]
			if !slices.ContainsFunc(wanted, func(pair [2]uint8) bool { return kinds[pair[0]] != pair[1] }) {
				row[order/64] |= 1 << (order % 64)
			}
		}
		w.record(shape)
	}
}

// advance finds the layer's states in a range of shapes, and reports whether there are any.
func (w *sweep) advance(from, to int) (grew bool) {
	for shape := from; shape < to; shape++ {
		if m := &w.marks[shape]; int(m.due[w.layer&1].Load()) == w.layer && int(m.orders) < w.count {
			w.gather(shape)
			grew = w.record(shape) || grew
		}
	}
	return grew
}

// gather sets a shape's newest orders to those one move from the last layer.
func (w *sweep) gather(shape int) {
	last := (w.layer - 1) & 1
	reached := w.row(w.newest[1-last], shape)
	clear(reached)
	for _, e := range w.edgesOf(shape) {
		if e == noEdge || int(w.marks[w.target(e)].layer[last]) != w.layer-1 {
			continue
		}
		if news := w.row(w.newest[last], w.target(e)); w.shift(e) != 0 {
			scatter(reached, news, w.kept[w.shift(e)], w.after(w.inverse[w.shift(e)]))
		} else {
			include(reached, news)
		}
	}
}

// scatter adds the images of some orders. Among equal tiles most are their own.
func scatter(to, from, kept []uint64, image []uint16) {
	kept = kept[:len(from)]
	for i, word := range from {
		to[i] |= word & kept[i]
		for word &^= kept[i]; word != 0; word &= word - 1 {
			order := image[i*64+bits.TrailingZeros64(word)]
			to[order/64] |= 1 << (order % 64)
		}
	}
}

// record enters those of a shape's newest orders that were not seen before, and
// reports whether there were any.
func (w *sweep) record(shape int) bool {
	newest, seen := w.row(w.newest[w.layer&1], shape), w.row(w.seen, shape)
	found := 0
	for i, word := range newest {
		word &^= seen[i]
		newest[i] = word
		seen[i] |= word
		found += bits.OnesCount64(word)
	}
	if found == 0 {
		return false
	}
	moves := w.layer - 1
	if moves&2 != 0 {
		include(w.row(w.twos, shape), newest)
	}
	if w.ones == nil {
		w.odd[shape] = moves&1 != 0
	} else if moves&1 != 0 {
		include(w.row(w.ones, shape), newest)
	}
	w.marks[shape].layer[w.layer&1] = int16(w.layer)
	w.marks[shape].orders += int32(found)
	next := int32(w.layer + 1)
	for _, e := range w.edgesOf(shape) {
		if e == noEdge {
			continue
		}
		if due := &w.marks[w.target(e)].due[next&1]; due.Load() != next {
			due.Store(next)
		}
	}
	return true
}

func include(to, from []uint64) {
	for i, word := range from {
		to[i] |= word
	}
}
