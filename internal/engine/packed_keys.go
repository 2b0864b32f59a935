package engine

import (
	"encoding/binary"
	"math/bits"
)

// packedKeys are rising keys, each written as its difference from the one before: a
// byte with the lengths of the two words' differences, and then those. Two may
// be joined end to end, since each begins with a byte that resets the key to zero.
type packedKeys []byte

const (
	resetKey = 0xff
	// packedPadding lets whole words be read and written at the end of packed keys.
	packedPadding = 8
)

// appendPacked appends sorted keys.
func appendPacked(r packedKeys, keys []Key) packedKeys {
	n := len(r)
	if need := n + 1 + 17*len(keys) + packedPadding; need > cap(r) {
		r = append(make(packedKeys, 0, need), r...)
	}
	r = r[:cap(r)]
	r[n] = resetKey
	n++
	var last Key
	for _, k := range keys {
		high, low := k.hi-last.hi, k.lo^last.lo
		highBytes, lowBytes := (bits.Len64(high)+7)/8, (bits.Len64(low)+7)/8
		r[n] = byte(highBytes<<4 | lowBytes)
		binary.LittleEndian.PutUint64(r[n+1:], high)
		binary.LittleEndian.PutUint64(r[n+1+highBytes:], low)
		n, last = n+1+highBytes+lowBytes, k
	}
	return r[:n]
}

// join returns r followed by more, with room for the padding.
func (r packedKeys) join(more packedKeys) packedKeys {
	var padding [packedPadding]byte
	return append(append(r, more...), padding[:]...)[:len(r)+len(more)]
}

// clone returns a copy that takes no more room than it must.
func (r packedKeys) clone() packedKeys {
	return append(make(packedKeys, 0, len(r)+packedPadding), r...)
}

var byteMasks = [16]uint64{0, 1<<8 - 1, 1<<16 - 1, 1<<24 - 1, 1<<32 - 1, 1<<40 - 1, 1<<48 - 1, 1<<56 - 1, 1<<64 - 1}

// keys appends the keys, unpacked.
func (r packedKeys) keys(out []Key) []Key {
	var k Key
	padded := r[:cap(r)]
	for n := 0; n < len(r); {
		lengths := r[n]
		if n++; lengths == resetKey {
			k = Key{}
			continue
		}
		k.hi += binary.LittleEndian.Uint64(padded[n:]) & byteMasks[lengths>>4]
		n += int(lengths >> 4)
		k.lo ^= binary.LittleEndian.Uint64(padded[n:]) & byteMasks[lengths&15]
		n += int(lengths & 15)
		out = append(out, k)
	}
	return out
}

// lessBit is [Key.Less] as 1 or 0, found without a branch.
func (k Key) lessBit(other Key) int {
	_, borrow := bits.Sub64(k.lo, other.lo, 0)
	_, borrow = bits.Sub64(k.hi, other.hi, borrow)
	return int(borrow)
}

// sortKeys sorts distinct keys. It is quicksort with no branch in the partition
// loop, which makes it several times as fast as [slices.SortFunc].
func sortKeys(keys []Key) {
	for len(keys) > 8 {
		last := len(keys) - 1
		a, b, c := last/6, last/2, last-last/6
		if keys[b].Less(keys[a]) {
			a, b = b, a
		}
		if keys[c].Less(keys[b]) {
			if b = c; keys[c].Less(keys[a]) {
				b = a
			}
		}
		pivot, lower := keys[b], 0
		keys[b] = keys[last]
		for i, k := range keys[:last] {
			keys[i], keys[lower] = keys[lower], k
			lower += k.lessBit(pivot)
		}
		keys[last], keys[lower] = keys[lower], pivot
		sortKeys(keys[:lower])
		keys = keys[lower+1:]
	}
	for i := 1; i < len(keys); i++ {
		k, j := keys[i], i
		for ; j > 0 && k.lessBit(keys[j-1]) != 0; j-- {
			keys[j] = keys[j-1]
		}
		keys[j] = k
	}
}
