package engine

import "math/bits"

// A Key is a packed state of one [Space].
type Key struct{ lo, hi uint64 }

// keyBits is what a coding may use. The top bit is always set, so that the zero
// Key can mark a free slot.
const keyBits = 127

var baseKey = Key{hi: 1 << 63}

// Less orders keys in a way that does not depend on how they were found,
// except on boards too large to pack.
func (k Key) Less(other Key) bool { return k.hi < other.hi || k.hi == other.hi && k.lo < other.lo }

func (k Key) xor(other Key) Key { return Key{k.lo ^ other.lo, k.hi ^ other.hi} }

// without clears a field.
func (k Key) without(mask uint64, position uint) Key {
	field := keyWith(mask, position)
	return Key{k.lo &^ field.lo, k.hi &^ field.hi}
}

// bitsAt returns the 64 bits that start at a position. A shift by 64 or more, and
// so by a "negative" amount, gives 0.
func (k Key) bitsAt(position uint) uint64 {
	return k.lo>>position | k.hi<<(64-position) | k.hi>>(position-64)
}

// keyWith returns a key whose only bits are a value at a position.
func keyWith(value uint64, position uint) Key {
	return Key{value << position, value>>(64-position) | value<<(position-64)}
}

// hash is most random in its high bits, which tables therefore use.
func (k Key) hash() uint64 {
	high, low := bits.Mul64(k.lo^0xa0761d6478bd642f, k.hi^0x2545f4914f6cdd1d)
	return (high ^ low) * 0x9e3779b97f4a7c15
}

// A coding turns placements into keys and makes moves on the keys.
type coding interface {
	pack(at placement) Key
	unpack(k Key, at placement)
	// holds reports whether a piece of the kind stands at one of the kind's anchors.
	holds(k Key, kind int, anchor uint8) bool
	// expand appends each state that is one move from k, once.
	expand(k Key, out []Key) []Key
}
