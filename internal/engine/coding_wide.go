package engine

import (
	"context"
	"slices"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A wideCoding serves any board. It keeps each placement that it meets, and a
// key is the placement's serial number.
type wideCoding struct {
	*model
	numbers    map[string]uint64
	placements []string
	reserved   int // placements that memory has been asked for
	at, moved  placement
	targets    []int
}

func newWideCoding(m *model) *wideCoding {
	return &wideCoding{model: m, numbers: map[string]uint64{}, at: make(placement, m.pieces), moved: make(placement, m.pieces)}
}

func (c *wideCoding) reserve(ctx context.Context) (err error) {
	const step, overhead = 1 << 13, 80
	if len(c.placements) < c.reserved {
		return nil
	}
	c.reserved = len(c.placements) + step
	if c.placements, err = limit.Grow(ctx, c.placements, 4*step); err != nil {
		return err
	}
	// The map's tables fill at one rate, so they all split at about the same time.
	return limit.Reserve(ctx, int64(2*step*(c.pieces+overhead)+8*len(c.placements)))
}

func (c *wideCoding) find(at placement) (Key, bool) {
	number, ok := c.numbers[string(at)]
	return Key{number, blankKey.hi}, ok
}

func (c *wideCoding) pack(at placement) Key {
	k, ok := c.find(at)
	if !ok {
		text := string(at)
		k.lo = uint64(len(c.placements))
		c.numbers[text] = k.lo
		c.placements = append(c.placements, text)
	}
	return k
}

func (c *wideCoding) unpack(k Key, at placement) { copy(at, c.placements[k.lo]) }

func (c *wideCoding) holds(k Key, kind int, anchor uint8) bool {
	for i := range c.kinds[kind].count() {
		if c.placements[k.lo][c.kinds[kind].first+i] == anchor {
			return true
		}
	}
	return false
}

func (c *wideCoding) expand(key Key, out []Key) []Key {
	c.unpack(key, c.at)
	if c.traits.Has(PushMetric) {
		return c.pushes(out)
	}
	taken := c.occupied(c.at)
	for i := range c.kinds {
		k := &c.kinds[i]
		for j, anchor := range k.of(c.at) {
			taken.mark(k, int(anchor), false)
			for _, target := range c.reach(k, int(anchor), &taken) {
				copy(c.moved, c.at)
				k.of(c.moved)[j] = uint8(target)
				slices.Sort(k.of(c.moved))
				out = append(out, c.pack(c.moved))
			}
			taken.mark(k, int(anchor), true)
		}
	}
	return out
}

// pushes appends the states one push from c.at. It goes out from each empty
// cell in each direction, and draws one more tile after it at each step.
func (c *wideCoding) pushes(out []Key) []Key {
	kindAt := make([]*kind, c.cells())
	for i := range c.kinds {
		for _, cell := range c.kinds[i].of(c.at) {
			kindAt[cell] = &c.kinds[i]
		}
	}
	for blank := range kindAt {
		if kindAt[blank] != nil || c.wall[blank] {
			continue
		}
		for d, stride := range c.strides {
			copy(c.moved, c.at)
			for cell := blank - stride; cell >= 0 && cell < len(kindAt); cell -= stride {
				k := kindAt[cell]
				if k == nil || !k.slidesFrom(cell, d) {
					break
				}
				tiles := k.of(c.moved)
				tiles[slices.Index(tiles, uint8(cell))] = uint8(cell + stride)
				slices.Sort(tiles)
				out = append(out, c.pack(c.moved))
			}
		}
	}
	return out
}

// reach returns where a lifted piece can go in one move.
func (c *wideCoding) reach(k *kind, anchor int, taken *grid) []int {
	metric := c.puzzle.Metric()
	c.targets = append(c.targets[:0], anchor)
	found := c.targets
	for i := 0; i == 0 || i < len(found) && metric == puzzle.PieceMetric; i++ {
		for d, stride := range c.strides {
			for a := found[i]; k.slidesFrom(a, d) && taken.fits(k, a+stride) && !slices.Contains(found, a+stride); {
				a += stride
				found = append(found, a)
				if metric != puzzle.LineMetric {
					break
				}
			}
		}
	}
	c.targets = found
	return found[1:]
}
