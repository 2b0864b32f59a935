package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// ExploreAll adds every placement of the pieces.
func (e *Enumeration) ExploreAll(ctx context.Context) (err error) {
	const batch = 256
	var mirrors []*mirror
	if c, ok := e.space.coding.(*bitCoding); ok && e.space.traits.Has(BigPieces) {
		for _, s := range e.space.symmetries()[1:] {
			if e.space.undoesItself(s) {
				mirrors = append(mirrors, c.mirror(s))
			}
		}
	}
	seeds, numbers := make([]Key, 0, batch), make([]int32, batch)
	flush := func() bool {
		if err = e.Grow(ctx, 0); err != nil {
			return false
		}
		e.findAll(seeds, numbers)
		for i := 0; i < len(seeds) && err == nil; i++ {
			if numbers[i] < 0 {
				err = e.exploreOrCopy(ctx, seeds[i], mirrors)
			}
		}
		seeds = seeds[:0]
		return err == nil
	}
	finished := newPlacer(e.space.model).each(func(at placement) bool {
		seeds = append(seeds, e.space.coding.pack(at))
		return len(seeds) < batch || flush()
	}, func() bool {
		err = limit.Stopped(ctx)
		return err == nil
	})
	if finished {
		flush()
	}
	return err
}

// exploreOrCopy makes no moves if the seed's component is the mirror image of a known one.
// That saves little time, but it decides the order of the copy's states, and
// seeded draws of boards must keep to that order.
func (e *Enumeration) exploreOrCopy(ctx context.Context, seed Key, mirrors []*mirror) error {
	if e.Find(seed) >= 0 {
		return nil
	}
	for _, m := range mirrors {
		c := e.space.coding.(*bitCoding)
		if known := e.Find(c.image(m, seed)); known >= 0 {
			after, _ := slices.BinarySearch(e.Starts, int(known)+1)
			end := len(e.Keys)
			if after < len(e.Starts) {
				end = e.Starts[after]
			}
			return e.copyComponent(ctx, e.Starts[after-1], end, func(k Key) Key { return c.image(m, k) })
		}
	}
	return e.Explore(ctx, seed)
}

func (e *Enumeration) copyComponent(ctx context.Context, lo, hi int, image func(Key) Key) (err error) {
	arcs := int(e.Offsets[hi] - e.Offsets[lo])
	if err = cmp.Or(e.Grow(ctx, hi-lo), e.growEdges(ctx, hi-lo, arcs)); err != nil {
		return err
	}
	if e.Starts, err = limit.Grow(ctx, e.Starts, 1); err != nil {
		return err
	}
	shift := int32(len(e.Keys) - lo)
	e.Starts = append(e.Starts, len(e.Keys))
	for v := lo; v < hi; v++ {
		if v%(1<<16) == 0 && ctx.Err() != nil {
			return limit.Stopped(ctx)
		}
		e.Add(image(e.Keys[v]))
		for _, target := range e.Targets[e.Offsets[v]:e.Offsets[v+1]] {
			e.Targets = append(e.Targets, target+shift)
		}
		e.Offsets = append(e.Offsets, uint32(len(e.Targets)))
	}
	return e.checkSize()
}
