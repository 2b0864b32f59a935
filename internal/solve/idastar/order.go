package idastar

import "math/bits"

// maxGroup is the most tiles in one table. Their 8! orders fit a uint16.
const maxGroup = 8

// A shift takes the tile in one slot of a group's reading order to another.
// Only a vertical move can do that. Zero changes nothing.
type shift uint8

const shifts = maxGroup * maxGroup

func newShift(from, to int) shift {
	if from == to {
		return 0
	}
	return shift(from*maxGroup + to)
}

func (s shift) undo() shift { return s%maxGroup*maxGroup + s/maxGroup }

// orders numbers the orders in which a group's members can be read off the
// board, lexicographically, so that 0 is the goal's.
type orders struct {
	count   int
	shifted []uint16          // by shift, then order
	slots   [][maxGroup]uint8 // by order, then member
}

func factorial(n int) int {
	product := 1
	for ; n > 1; n-- {
		product *= n
	}
	return product
}

func newOrders(members int) orders {
	o := orders{count: factorial(members)}
	o.shifted = make([]uint16, shifts*o.count)
	for order := range o.count {
		o.shifted[order] = uint16(order)
	}
	for slot := range members - 1 {
		o.fillSwap(slot, members)
	}
	// A longer shift is a shorter one and a swap.
	for span := 2; span < members; span++ {
		for low, high := 0, span; high < members; low, high = low+1, high+1 {
			shorter, swap := o.after(newShift(low, high-1)), o.after(newShift(high-1, high))
			forth, back := o.after(newShift(low, high)), o.after(newShift(high, low))
			for order := range forth {
				forth[order] = swap[shorter[order]]
				back[forth[order]] = uint16(order)
			}
		}
	}
	o.slots = make([][maxGroup]uint8, 0, o.count)
	o.listSlots([maxGroup]uint8{}, 0, 1<<members-1)
	return o
}

// after returns what each order becomes by a shift.
func (o *orders) after(s shift) []uint16 { return o.shifted[int(s)*o.count:][:o.count] }

// fillSwap fills in the exchange of a slot with the next. An order's number has
// a digit for each slot, which counts the lesser members in later slots, so
// only two digits change.
func (o *orders) fillSwap(slot, members int) {
	later := members - 1 - slot
	unit := factorial(later - 1)
	swap := o.after(newShift(slot, slot+1))
	for order := 0; order < o.count; {
		for a := range later + 1 {
			for b := range later {
				first, second := b+1, a
				if a > b {
					first, second = b, a-1
				}
				change := ((first-a)*later + second - b) * unit
				for end := order + unit; order < end; order++ {
					swap[order] = uint16(order + change)
				}
			}
		}
	}
	copy(o.after(newShift(slot+1, slot)), swap)
}

func (o *orders) listSlots(slots [maxGroup]uint8, next uint8, unplaced uint) {
	if unplaced == 0 {
		o.slots = append(o.slots, slots)
	}
	for rest := unplaced; rest != 0; rest &= rest - 1 {
		slots[bits.TrailingZeros(rest)] = next
		o.listSlots(slots, next+1, unplaced&^(rest&-rest))
	}
}

// orderOf returns the number of the order in which the members are listed.
func orderOf(members []int) uint16 {
	order := 0
	for slot, member := range members {
		order *= len(members) - slot
		for _, later := range members[slot+1:] {
			if later < member {
				order++
			}
		}
	}
	return uint16(order)
}
