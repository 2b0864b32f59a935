package pdb

import (
	"context"
	"slices"
	"sync"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// maxOrders lets a uint16 number the orders. Eight distinct tiles fit.
const maxOrders = 1 << 16

// orders numbers the orders in which a group's members can be read off a board.
// A member's slot is its place in that order.
type orders struct {
	placements placements
	members    int
	count      int
	slots      []uint8    // by order, then member
	kinds      []uint8    // by order, then slot
	shifted    []uint16   // by shift, then order: the order after the shift
	inverse    []int      // by shift
	kept       [][]uint64 // by shift: a bit for each order that it does not change
}

func newOrders(ctx context.Context, counts []int) (o orders, err error) {
	o.members = sum(counts)
	o.placements = newPlacements(o.members, counts...)
	o.count = o.placements.size
	if err := limit.Reserve(ctx, int64(2*o.count*o.members)); err != nil {
		return o, err
	}
	o.slots, o.kinds = make([]uint8, o.count*o.members), make([]uint8, o.count*o.members)
	for order := range o.count {
		slots := o.placements.unrank(order, o.slots[order*o.members:])
		for kind, count := range counts {
			for _, slot := range slots[:count] {
				o.kinds[order*o.members+int(slot)] = uint8(kind)
			}
			slots = slots[count:]
		}
	}
	return o, nil
}

// after returns what each order becomes by a shift.
func (o *orders) after(shift int) []uint16 { return o.shifted[shift*o.count:][:o.count] }

// tabulate works out what each shift does to each order.
func (o *orders) tabulate(ctx context.Context, s *shifts) (err error) {
	if o.shifted, err = limit.Make[uint16](ctx, len(s.list)*o.count); err != nil {
		return err
	}
	o.inverse, o.kept = make([]int, len(s.list)), make([][]uint64, len(s.list))
	for shift, came := range s.list {
		o.inverse[shift] = s.numbers[string(invert(came))]
	}
	ranked := sum(o.placements.counts)
	return inChunks(ctx, len(s.list), 1+(1<<12)/o.count, func(from, to int) {
		slots := make([]uint8, ranked)
		for shift := from; shift < to; shift++ {
			if o.inverse[shift] < shift {
				continue // filled in with its inverse
			}
			goes, forth, back := invert(s.list[shift]), o.after(shift), o.after(o.inverse[shift])
			kept := make([]uint64, (o.count+63)/64)
			o.kept[shift], o.kept[o.inverse[shift]] = kept, kept
			for order := range forth {
				for i, slot := range o.slots[order*o.members:][:ranked] {
					slots[i] = goes[slot]
				}
				next := o.placements.rank(slots)
				forth[order], back[next] = uint16(next), uint16(order)
				if next == order {
					kept[order/64] |= 1 << (order % 64)
				}
			}
		}
	})
}

func invert(permutation []uint8) []uint8 {
	inverse := make([]uint8, len(permutation))
	for i, image := range permutation {
		inverse[image] = uint8(i)
	}
	return inverse
}

// shifts numbers the ways in which moves change the order of a group. A shift
// lists, for each slot, the slot that its member came from. Shift 0 changes nothing.
type shifts struct {
	mu      sync.Mutex
	list    [][]uint8
	numbers map[string]int
}

func newShifts(members int) *shifts {
	same := make([]uint8, members)
	for slot := range same {
		same[slot] = uint8(slot)
	}
	return &shifts{list: [][]uint8{same}, numbers: map[string]int{string(same): 0}}
}

// number returns a shift's number. To spare the lock, each goroutine brings a
// map of those that it has met.
func (s *shifts) number(came []uint8, met map[string]int) int {
	if slices.IsSorted(came) {
		return 0
	}
	if number, ok := met[string(came)]; ok {
		return number
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	number, ok := s.numbers[string(came)]
	if !ok {
		number = len(s.list)
		s.list, s.numbers[string(came)] = append(s.list, slices.Clone(came)), number
	}
	met[string(came)] = number
	return number
}
