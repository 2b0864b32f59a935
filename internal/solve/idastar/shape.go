package idastar

import (
	"math/bits"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// A shape is where a group's tiles stand, never mind which is which, and which
// region of the other cells holds the blank. Within its region the blank moves
// for free, since the tiles that it meets there are counted by other groups.
type shape uint32

// An edge is a move of one of the group's tiles: the next shape, and a shift.
type edge uint32

const (
	noEdge    = ^edge(0)
	maxShapes = 1<<32/shifts - 1
)

func (e edge) shape() shape { return shape(e / shifts) }
func (e edge) shift() shift { return shift(e % shifts) }

// A space is all that groups of one size on one grid have in common. A state in
// it is a shape and an order, and a move is two look-ups.
type space struct {
	orders
	grid
	exits   []uint8
	members int
	choose  [][maxGroup + 1]int // binomial coefficients, which rank sets of cells
	first   []shape             // by rank, the first shape of those cells
	edges   [][directions]edge  // by shape, then the tile's slot, then the blank's direction
}

func newSpace(b *builder, g grid, members int) (*space, error) {
	s := &space{orders: newOrders(members), grid: g, exits: g.exits(), members: members}
	s.choose = make([][maxGroup + 1]int, g.size()+1)
	for n := range s.choose {
		for k := range members + 1 {
			s.choose[n][k] = choose(n, k)
		}
	}
	if choose(g.size(), members) > maxShapes {
		return nil, limit.ErrMemory
	}
	var err error
	if s.first, err = limit.Make[shape](b.ctx, s.choose[g.size()][members]+1); err != nil {
		return nil, err
	}
	err = s.eachSet(b, func(rank int, cells []int) {
		var r regions
		s.first[rank+1] = shape(r.find(s, cells))
	})
	if err != nil {
		return nil, err
	}
	for rank := range s.first[1:] {
		s.first[rank+1] += s.first[rank]
	}
	if s.shapes() > maxShapes {
		return nil, limit.ErrMemory
	}
	if s.edges, err = limit.Make[[directions]edge](b.ctx, s.shapes()*members); err != nil {
		return nil, err
	}
	return s, s.eachSet(b, s.link)
}

func choose(n, k int) int {
	ways := 1
	for i := range k {
		ways = ways * (n - i) / (i + 1)
	}
	return ways
}

func (s *space) shapes() int { return int(s.first[len(s.first)-1]) }

func (s *space) edgesOf(from shape) [][directions]edge {
	return s.edges[int(from)*s.members:][:s.members]
}

// rank numbers a set of cells, given in reading order.
func (s *space) rank(cells []int) int {
	rank := 0
	for slot, cell := range cells {
		rank += s.choose[cell][slot+1]
	}
	return rank
}

func (s *space) eachSet(b *builder, visit func(rank int, cells []int)) error {
	return inChunks(len(s.first)-1, 1024, b.check, func(from, to int) {
		cells := make([]int, s.members)
		for rank := from; rank < to; rank++ {
			for rest, slot, cell := rank, s.members-1, s.size()-1; slot >= 0; cell-- {
				if n := s.choose[cell][slot+1]; n <= rest {
					cells[slot], rest, slot = cell, rest-n, slot-1
				}
			}
			visit(rank, cells)
		}
	})
}

// shapesOf returns the range of shapes with tiles in the given cells and the
// blank in another, or anywhere.
func (s *space) shapesOf(cells []int, blank int) (from, to shape) {
	rank := s.rank(cells)
	from, to = s.first[rank], s.first[rank+1]
	if to-from == 1 || blank == anywhere {
		return from, to
	}
	var r regions
	r.find(s, cells)
	from += shape(r[blank] - 1)
	return from, from + 1
}

// link fills in the edges of every shape of one set of cells.
func (s *space) link(rank int, cells []int) {
	all := s.edges[int(s.first[rank])*s.members : int(s.first[rank+1])*s.members]
	for i := range all {
		all[i] = [...]edge{noEdge, noEdge, noEdge, noEdge}
	}
	var r regions
	r.find(s, cells)
	var moved [maxGroup]int
	for slot, cell := range cells {
		for ways := s.exits[cell]; ways != 0; ways &= ways - 1 {
			d := direction(bits.TrailingZeros8(ways))
			blank := cell + s.strides()[d]
			if r[blank] == taken {
				continue
			}
			copy(moved[:], cells)
			to := slot
			for ; to > 0 && moved[to-1] > blank; to-- {
				moved[to] = moved[to-1]
			}
			for ; to < s.members-1 && moved[to+1] < blank; to++ {
				moved[to] = moved[to+1]
			}
			moved[to] = blank
			next, _ := s.shapesOf(moved[:s.members], cell)
			all[int(r[blank]-1)*s.members+slot][d.opposite()] = edge(next)*shifts + edge(newShift(slot, to))
		}
	}
}

// regions numbers, from 1, the parts into which some tiles cut the other cells.
type regions [maxCells]uint8

const taken = 0xff

// find fills in a zero regions and returns how many there are.
func (r *regions) find(s *space, cells []int) (count uint8) {
	for _, cell := range cells {
		r[cell] = taken
	}
	strides := s.strides()
	var stack [maxCells]uint8
	for seed := range s.size() {
		if r[seed] != 0 {
			continue
		}
		count++
		r[seed], stack[0] = count, uint8(seed)
		for depth := 1; depth > 0; {
			depth--
			cell := int(stack[depth])
			for ways := s.exits[cell]; ways != 0; ways &= ways - 1 {
				if next := cell + strides[bits.TrailingZeros8(ways)]; r[next] == 0 {
					r[next], stack[depth] = count, uint8(next)
					depth++
				}
			}
		}
	}
	return count
}
