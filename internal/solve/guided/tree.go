package guided

import (
	"bytes"
	"context"
	"encoding/binary"
	"hash/maphash"
	"math"
	"slices"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/limit"
)

// A node is a position of the whole puzzle, and the move that first led to it.
// The position is a state of a table and the anchor of each piece that the table lacks.
type node []byte

const (
	parentAt   = 0
	moveAt     = 4
	estimateAt = 8
	stateAt    = 10
	anchorsAt  = 14
)

func (n node) parent() int32    { return int32(binary.LittleEndian.Uint32(n[parentAt:])) }
func (n node) estimate() int    { return int(binary.LittleEndian.Uint16(n[estimateAt:])) }
func (n node) state() int32     { return int32(binary.LittleEndian.Uint32(n[stateAt:])) }
func (n node) anchors() []uint8 { return n[anchorsAt:] }
func (n node) position() []byte { return n[stateAt:] }

func (n node) move() move {
	return move{Slide{n[moveAt], n[moveAt+1]}, n[moveAt+2], int8(n[moveAt+3])}
}

// pageSize is how many nodes are allocated at a time.
const pageSize = 1 << 14

// A tree holds the nodes of a search, each position once. Node 0 is the start.
type tree struct {
	*corridor
	absentKinds []int
	width       int // of a node
	size        int
	pages       [][]byte
	slots       []uint64 // open addressing: the high half of a hash, and a node's number plus one
	seed        maphash.Seed
}

func newTree(ctx context.Context, c *corridor) (*tree, error) {
	t := &tree{corridor: c, width: anchorsAt + len(c.absent), seed: maphash.MakeSeed()}
	root := make(node, t.width)
	binary.LittleEndian.PutUint16(root[estimateAt:], uint16(c.atLeast()))
	for j, i := range c.absent {
		root.anchors()[j] = c.pieces[i].Anchor
		t.absentKinds = append(t.absentKinds, c.pieces[i].Kind)
	}
	if err := t.grow(ctx, 1); err != nil {
		return nil, err
	}
	t.add(root, t.hash(root))
	return t, nil
}

func (t *tree) node(number int32) node {
	at := int(number%pageSize) * t.width
	return t.pages[number/pageSize][at : at+t.width]
}

func (t *tree) hash(n node) uint32 { return uint32(maphash.Bytes(t.seed, n.position())) }

// slot returns the one that holds a node's position, or else the free one for it.
func (t *tree) slot(n node, hash uint32) *uint64 {
	for i := int(hash); ; i++ {
		slot := &t.slots[i&(len(t.slots)-1)]
		if *slot == 0 || uint32(*slot>>32) == hash && bytes.Equal(t.node(int32(*slot)-1).position(), n.position()) {
			return slot
		}
	}
}

// prefetchSlots loads what [tree.slot] will, in loops whose cache misses overlap.
// Its result only keeps the loads from being left out.
//
//go:noinline
func (t *tree) prefetchSlots(hashes []uint32) (sum uint64) { //nolint:unparam // see above
	for _, hash := range hashes {
		sum += t.slots[int(hash)&(len(t.slots)-1)]
	}
	for _, hash := range hashes {
		if slot := t.slots[int(hash)&(len(t.slots)-1)]; uint32(slot>>32) == hash && slot != 0 {
			n := t.node(int32(slot) - 1)
			sum += uint64(n[stateAt] + n[len(n)-1])
		}
	}
	return sum
}

// prefetchNodes does the same for [tree.children].
//
//go:noinline
func (t *tree) prefetchNodes(numbers []int32) (sum uint64) { //nolint:unparam // see above
	for _, number := range numbers {
		sum += uint64(t.states[t.node(number).state()].end)
	}
	for _, number := range numbers {
		if edges := t.edgesOf(int(t.node(number).state())); len(edges) > 0 {
			sum += uint64(edges[0].To + edges[len(edges)/2].To + edges[len(edges)-1].To)
		}
	}
	return sum
}

// add stores a node if its position is new, and returns its number. [tree.grow] must have made room.
func (t *tree) add(n node, hash uint32) (number int32, added bool) {
	slot := t.slot(n, hash)
	if *slot != 0 {
		return 0, false
	}
	copy(t.node(int32(t.size)), n)
	t.size++
	*slot = uint64(hash)<<32 | uint64(t.size)
	return int32(t.size - 1), true
}

// grow makes room for more nodes.
func (t *tree) grow(ctx context.Context, nodes int) error {
	need := t.size + nodes
	if need > math.MaxInt32/2 {
		return errTooLarge
	}
	for len(t.pages)*pageSize < need {
		page, err := limit.Make[byte](ctx, pageSize*t.width)
		if err != nil {
			return err
		}
		t.pages = append(t.pages, page)
	}
	size := max(len(t.slots), 1<<10)
	for size < need+need/2 {
		size *= 2
	}
	if size == len(t.slots) {
		return nil
	}
	slots, err := limit.Make[uint64](ctx, size)
	if err != nil {
		return err
	}
	for _, slot := range t.slots {
		if slot != 0 {
			i := int(slot>>32) & (size - 1)
			for slots[i] != 0 {
				i = (i + 1) & (size - 1)
			}
			slots[i] = slot
		}
	}
	t.slots = slots
	return nil
}

// path returns the slides that lead to a node.
func (t *tree) path(number int32) (slides []Slide) {
	for ; number != 0; number = t.node(number).parent() {
		slides = append(slides, t.node(number).move().Slide)
	}
	slices.Reverse(slides)
	return slides
}

// solved reports whether a node is a goal.
func (t *tree) solved(n node) bool {
	return n.estimate() == 0 && t.completesGoal(t.states[n.state()].taken, n.anchors())
}

// A change is a set of the ways in which a move can change the estimate.
type change uint8

const (
	falls change = 1 << iota
	stays
	rises
	anyChange = falls | stays | rises
)

// has is given the difference, which is at most 1 because moves can be undone.
func (c change) has(difference int16) bool { return c>>uint(difference+1)&1 != 0 }

// children appends the nodes one move from a node, if the move changes the estimate as
// wanted, and the last move does not spare it.
func (t *tree) children(number int32, wanted change, last *lastMove, out []byte) []byte {
	n := t.node(number)
	s := &t.states[n.state()]
	var standing engine.CellSet
	for j, anchor := range n.anchors() {
		standing.Flip(&t.Shapes[t.absentKinds[j]].Covers[anchor])
	}
	child := func(m move, difference int16) node {
		out = append(out, n...)
		c := node(out[len(out)-len(n):])
		binary.LittleEndian.PutUint32(c[parentAt:], uint32(number))
		binary.LittleEndian.PutUint16(c[estimateAt:], uint16(n.estimate()+int(difference)))
		c[moveAt], c[moveAt+1], c[moveAt+2], c[moveAt+3] = m.From, m.To, m.kind, uint8(m.stride)
		return c
	}
	passage := t.passage(&s.taken, &standing)
	for _, e := range t.edgesOf(int(n.state())) {
		if passage.allows(e.move) {
			if difference := t.states[e.target].toGoal - s.toGoal; wanted.has(difference) && !last.spares(e.move) {
				binary.LittleEndian.PutUint32(child(e.move, difference)[stateAt:], uint32(e.target))
			}
		}
	}
	taken := standing
	taken.Flip(&s.taken)
	var buffer [256]uint8
	for j, from := range n.anchors() {
		kind := t.absentKinds[j]
		shape, k := &t.Shapes[kind], &t.kinds[kind]
		if k.free && !wanted.has(0) {
			continue
		}
		others := taken
		others.Flip(&shape.Covers[from])
		for _, to := range shape.Reach(from, &others, buffer[:0]) {
			m := t.newMove(kind, from, to)
			if difference := k.needs[to] - k.needs[from]; wanted.has(difference) && !last.spares(m) {
				t.place(child(m, difference).anchors(), j, to)
			}
		}
	}
	return out
}

// place changes one of a node's anchors. Those of one kind are kept rising, so
// that positions which differ only by interchangeable pieces are equal.
func (t *tree) place(anchors []uint8, j int, to uint8) {
	for ; j+1 < len(anchors) && t.absentKinds[j+1] == t.absentKinds[j] && anchors[j+1] < to; j++ {
		anchors[j] = anchors[j+1]
	}
	for ; j > 0 && t.absentKinds[j-1] == t.absentKinds[j] && anchors[j-1] > to; j-- {
		anchors[j] = anchors[j-1]
	}
	anchors[j] = to
}
