package engine

import (
	"math/bits"
	"slices"
)

const maxBitKinds = 16

// A bitCoding serves pieces of any shape on up to 64 cells. A key has a field
// for each kind: the anchor of a lone piece, or a bit for each anchor.
type bitCoding struct {
	*model
	boards      []bitKind
	open        uint64
	turns, runs bool   // what the metric lets one move do
	fold        mirror // if not nil, a state has the lesser of its own key and its image's
}

// A bitKind is a kind in terms of bitboards, where bit i is cell i.
type bitKind struct {
	position uint   // of its field
	mask     uint64 // of its field's bits
	lone     bool
	shape    uint64
	offsets  []int
	slides   [directions]uint64
	leads    [directions][2]int // two of the cells that a step needs free, from the anchor
	codes    [64]Key            // by anchor: the piece's part of a key
}

func newBitCoding(m *model) *bitCoding {
	if !m.traits.Within(BasicTraits|Gates|JoinedPieces|ShapeGoal) || m.cells() > 64 || len(m.kinds) > maxBitKinds {
		return nil
	}
	c := &bitCoding{model: m, boards: make([]bitKind, len(m.kinds)), turns: m.traits.Has(PieceMetric), runs: m.traits.Has(LineMetric)}
	for cell, wall := range m.wall {
		if !wall {
			c.open |= 1 << cell
		}
	}
	var position uint
	for i := range m.kinds {
		position += c.boards[i].init(m, &m.kinds[i], position)
	}
	if position > keyBits {
		return nil
	}
	return c
}

// init returns the width of the kind's field.
func (b *bitKind) init(m *model, k *kind, position uint) uint {
	last := k.anchors[len(k.anchors)-1]
	width := uint(last) + 1
	if b.lone = k.count() == 1; b.lone {
		width = uint(bits.Len8(last))
	}
	b.position, b.mask, b.offsets = position, 1<<width-1, k.offsets
	for _, offset := range k.offsets {
		b.shape |= 1 << offset
	}
	for _, a := range k.anchors {
		b.codes[a] = keyWith(1<<a, position)
		if b.lone {
			b.codes[a] = keyWith(uint64(a), position)
		}
		for d := range b.slides {
			b.slides[d] |= uint64(k.slides[a]>>d&1) << a
		}
	}
	for d, heading := range headings {
		var leads []int
		for i, cell := range k.shape {
			if !slices.Contains(k.shape, add(cell, heading)) {
				leads = append(leads, k.offsets[i]+m.strides[d])
			}
		}
		b.leads[d] = [2]int{-leads[0], -leads[len(leads)-1]}
	}
	return width
}

func (b *bitKind) anchors(k Key) uint64 {
	field := k.from(b.position) & b.mask
	if b.lone {
		return 1 << (field & 63)
	}
	return field
}

// loose returns the anchors from which a step in one direction may be free.
func (b *bitKind) loose(free uint64, d int) uint64 {
	return b.slides[d] & bits.RotateLeft64(free, b.leads[d][0]) & bits.RotateLeft64(free, b.leads[d][1])
}

func (c *bitCoding) pack(at placement) Key {
	k := blankKey
	for i := range c.boards {
		for _, anchor := range c.kinds[i].of(at) {
			k = k.xor(c.boards[i].codes[anchor])
		}
	}
	if c.fold != nil {
		return lesser(k, c.image(c.fold, k))
	}
	return k
}

func (c *bitCoding) unpack(k Key, at placement) {
	next := 0
	for i := range c.boards {
		for anchors := c.boards[i].anchors(k); anchors != 0; anchors &= anchors - 1 {
			at[next] = uint8(bits.TrailingZeros64(anchors))
			next++
		}
	}
}

func (c *bitCoding) holds(k Key, kind int, anchor uint8) bool {
	return c.boards[kind].anchors(k)>>(anchor&63)&1 != 0
}

func (c *bitCoding) expand(k Key, out []Key) []Key {
	var anchors [maxBitKinds]uint64
	free := c.open
	for i := range c.boards {
		b := &c.boards[i]
		anchors[i] = b.anchors(k)
		free ^= anchors[i] * b.shape // pieces do not overlap, so nothing carries
	}
	var image Key
	if c.fold != nil {
		image = c.image(c.fold, k)
	}
	for i := range c.boards {
		b := &c.boards[i]
		loose := anchors[i] & (b.loose(free, up) | b.loose(free, down) | b.loose(free, left) | b.loose(free, right))
		for ; loose != 0; loose &= loose - 1 {
			anchor := bits.TrailingZeros64(loose) & 63
			lifted := k.xor(b.codes[anchor])
			for to := c.reach(b, 1<<anchor, free); to != 0; to &= to - 1 {
				target := bits.TrailingZeros64(to) & 63
				next := lifted.xor(b.codes[target])
				if c.fold != nil {
					next = lesser(next, image.xor(c.fold[i][anchor]).xor(c.fold[i][target]))
				}
				out = append(out, next)
			}
		}
	}
	return out
}

// reach returns the anchors that the piece at one anchor can go to in one move.
func (c *bitCoding) reach(b *bitKind, from, free uint64) uint64 {
	room := free | from*b.shape
	fits := room
	for _, offset := range b.offsets[1:] {
		fits &= room >> (offset & 63)
	}
	cols := uint(c.cols) & 63
	u, d, l, r, found := from, from, from, from, from
	for {
		u, d = (u&b.slides[up])>>cols&fits, (d&b.slides[down])<<cols&fits
		l, r = (l&b.slides[left])>>1&fits, (r&b.slides[right])<<1&fits
		fresh := (u | d | l | r) &^ found
		found |= fresh
		if fresh == 0 || !c.turns && !c.runs {
			return found &^ from
		}
		if c.turns {
			u, d, l, r = fresh, fresh, fresh, fresh
		}
	}
}
