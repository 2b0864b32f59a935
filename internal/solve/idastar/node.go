package idastar

// lanes is the most estimators in one search.
const lanes = 2

// An estimator gives a number of moves that no solution from a position undercuts.
// It keeps some words of notes in each node, of which a move changes one.
type estimator interface {
	start(q *problem) (estimate int, notes []uint64)
	// update brings one lane of each live child from its parent's estimate to its
	// own, and sets its changed note. The notes begin at the given word of a body.
	update(b *batch, lane int, notes uint32)
}

// A node is a position in the search. What varies in size is in its body, a run
// of words in a pool: the board, each estimator's notes, and the path so far.
type node struct {
	body      uint32
	branch    uint16 // the share of the search that it belongs to
	history   uint16 // a state of the sieve
	togo      int16  // the moves left
	estimates [lanes]int16
	blank     uint8
}

// A child is a node one move on, which still has its parent's body.
type child struct {
	node
	notes  [lanes]uint64
	noteAt [lanes]uint16
	way    direction
	tile   tile  // the one that moved,
	filled uint8 // and where to
}

// batchSize is how many nodes are expanded together. A uint8 counts their children,
// since only the root has four.
const batchSize = 256 / int(directions)

// A batch is the children of some nodes.
type batch struct {
	pool     []uint64
	children [256]child
	alive    [256]uint8 // those not yet ruled out, in order
	count    int        // of alive
}

// prune rules out the children for which one estimate exceeds the moves left.
func (b *batch) prune(lane int) {
	kept := 0
	for _, i := range b.alive[:b.count] {
		c := &b.children[i]
		b.alive[uint8(kept)] = i
		kept += oneIf(c.estimates[lane] <= c.togo)
	}
	b.count = kept
}

// A board has a byte for each cell's tile.
type board []uint64

func pack(tiles []tile) board {
	b := make(board, (len(tiles)+7)/8)
	for cell, t := range tiles {
		b[cell/8] |= uint64(t) << (cell % 8 * 8)
	}
	return b
}

func (b board) at(cell uint8) tile { return tile(b[cell/8] >> (cell % 8 * 8)) }

func (b board) swap(x, y uint8) {
	difference := uint64(b.at(x) ^ b.at(y))
	b[x/8] ^= difference << (x % 8 * 8)
	b[y/8] ^= difference << (y % 8 * 8)
}

// A trail has two bits for each move, by the number of moves left after it.
type trail []uint64

func trailWords(length int) int { return (length + 31) / 32 }

func (t trail) set(togo uint16, d direction) { t[togo/32] |= uint64(d) << (togo % 32 * 2) }

func (t trail) path(length int) []direction {
	path := make([]direction, length)
	for togo := range path {
		path[length-1-togo] = direction(t[togo/32]>>(togo%32*2)) % directions
	}
	return path
}

// oneIf compiles to no branch, which the processor would often guess wrong.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
