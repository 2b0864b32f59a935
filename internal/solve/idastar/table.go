package idastar

// A table is a pattern database: for each state of a group, the fewest moves of
// its own tiles that bring them home. Each such move changes that number by
// exactly one, so its second lowest bit tells whether it rose or fell, and no
// more is stored (Clausecker and Reinefeld, 2019).
type table struct {
	space
	words int      // for each shape
	bits  []uint64 // by shape, then order
}

// A state is a group's shape and order, with their entry in its table.
type state uint64

func newState(at shape, order uint16, moves int) state {
	return state(at) | state(order)<<32 | state(moves)<<48
}

func (s state) shape() shape  { return shape(s) }
func (s state) order() uint16 { return uint16(s >> 32) }
func (s state) moves() int    { return int(int64(s) >> 48) }

// bit returns an entry's second lowest bit, in its place, among stray others.
func (t *table) bit(at shape, order uint16) int {
	return int(t.bits[int(at)*t.words+int(order/64)]>>(order%64)) << 1
}

// follow returns the state at the other end of an edge.
func (t *table) follow(from state, e edge) state {
	order := t.shifted[int(e.shift())*t.count+int(from.order())]
	more := from.moves() + 1
	return newState(e.shape(), order, more-(t.bit(e.shape(), order)^more)&2)
}

// lookUp returns a state with its whole entry, by walking downhill to the goal.
// The entry is odd or even with the group's Manhattan distance.
func (t *table) lookUp(at shape, order uint16, manhattan int) state {
	s := newState(at, order, t.bit(at, order)&2+manhattan%2)
	for moves, ok := 0, false; ; moves++ {
		if s, ok = t.downhill(s); !ok {
			return newState(at, order, moves)
		}
	}
}

func (t *table) downhill(from state) (state, bool) {
	for _, edges := range t.edgesOf(from.shape()) {
		for _, e := range edges {
			if e == noEdge {
				continue
			}
			if next := t.follow(from, e); next.moves() < from.moves() {
				return next, true
			}
		}
	}
	return from, false
}
