package engine

import (
	"math"
	"math/bits"
)

// An even permutation of n tiles is ranked by its place in dictionary order,
// halved: the last two tiles follow from the others and the parity.

const maxRankedTiles = 13

func factorial(n int) uint64 {
	product := uint64(1)
	for i := 2; i <= n; i++ {
		product *= uint64(i)
	}
	return product
}

// rank returns the halved rank of a permutation, and its parity.
func rank(tiles []uint8) (r uint64, parity int) {
	var used uint
	for i, tile := range tiles {
		digit := int(tile) - bits.OnesCount(used&(1<<tile-1))
		used |= 1 << tile
		r = r*uint64(len(tiles)-i) + uint64(digit)
		parity ^= digit & 1
	}
	return r / 2, parity
}

// unrank fills tiles with the permutation of a halved rank and a parity.
func unrank(r uint64, parity int, tiles []uint8) {
	n := len(tiles)
	for i := n - 3; i >= 0; i-- {
		tiles[i], r = uint8(r%uint64(n-i)), r/uint64(n-i)
		parity ^= int(tiles[i] & 1)
	}
	tiles[n-2], tiles[n-1] = uint8(parity), 0
	for i := n - 2; i >= 0; i-- {
		for j := i + 1; j < n; j++ {
			if tiles[j] >= tiles[i] {
				tiles[j]++
			}
		}
	}
}

// A jump is a move that takes one tile past an even number of others. That
// rotates a short stretch of the permutation and changes only that stretch's
// digits of the rank, so a small table gives the change.
type jump struct {
	from     int    // the blank's place before the move
	low      uint64 // reciprocal of twice the weight of the stretch's last digit
	mid      uint64 // values that the stretch's digits can take
	midRecip uint64
	change   []int64 // by parity*mid + digits
	parity   []uint8 // by the digits before the stretch; only the halved digit depends on it
	mask     uint64  // 0 if parity plays no part
}

// newJumps returns the moves of the blank from place p to place q > p, and back.
func newJumps(n, p, q int) (forth, back jump) {
	const shortTail = 6 // a longer stretch at the end keeps the parity table small
	start, weight, parities := p, factorial(n-q)/2, []uint8{0}
	if n-q < 2 {
		start, weight = min(p, max(n-shortTail, 0)), 1
		for i := range start {
			longer := make([]uint8, 0, len(parities)*(n-i))
			for _, parity := range parities {
				for digit := range n - i {
					longer = append(longer, parity^uint8(digit&1))
				}
			}
			parities = longer
		}
	}
	mid := factorial(n-start) / 2 / weight
	forth = jump{from: p, low: math.MaxUint64/(2*weight) + 1, mid: mid, midRecip: math.MaxUint64/mid + 1, parity: parities}
	variants := uint64(1)
	if len(parities) > 1 {
		forth.mask, variants = math.MaxUint64, 2
	}
	back = forth
	back.from = q
	forth.change, back.change = make([]int64, variants*mid), make([]int64, variants*mid)
	tiles := make([]uint8, n-start)
	for parity := range variants {
		for digits := range mid {
			unrank(digits*weight, int(parity), tiles)
			stretch := tiles[p-start : q-start]
			moved := stretch[len(stretch)-1]
			copy(stretch[1:], stretch)
			stretch[0] = moved
			r, _ := rank(tiles)
			change := int64(r) - int64(digits*weight)
			forth.change[parity*mid+digits], back.change[parity*mid+r/weight] = change, -change
		}
	}
	return forth, back
}

// apply returns the rank after the jump. It divides by multiplying.
func (j *jump) apply(r uint64) uint64 {
	upper, _ := bits.Mul64(2*r, j.low)
	before, _ := bits.Mul64(upper, j.midRecip)
	return r + uint64(j.change[upper+(uint64(j.parity[before&j.mask])-before)*j.mid])
}
