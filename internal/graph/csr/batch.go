package csr

import (
	"context"
	"math/bits"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/parallel"
)

// exhaust finds the eccentricity of every open node, in batches of 64.
func (b *bounder) exhaust(ctx context.Context, walker *Walker) error {
	// The wave is not sized by the cores, so that Ends does not depend on them.
	const wave = 16
	if len(b.open) == 0 {
		return nil
	}
	var floods []*flood
	for range min(parallel.Workers(), wave) {
		if err := limit.Reserve(ctx, 32*int64(b.graph.Len())); err != nil && floods == nil {
			return err
		} else if err == nil {
			floods = append(floods, newFlood(b.graph))
		}
	}
	claimed := make([]bool, len(b.known))
	for len(b.open) > 0 {
		var batches [][]int32
		for _, v := range b.open {
			if len(batches) < wave && !claimed[b.class[v]] && ctx.Err() == nil {
				batches = append(batches, b.around(v, walker, claimed))
			}
		}
		results := make([][64]int32, len(batches))
		parallel.For(len(batches), len(floods), func(worker, i int) { results[i] = floods[worker].eccentricities(ctx, batches[i]) })
		if err := b.report(ctx); err != nil {
			return err
		}
		for i, batch := range batches {
			for j, v := range batch {
				b.record(v, results[i][j])
			}
		}
		b.prune()
	}
	return nil
}

// around claims the 64 open nodes nearest to v. Searches from close sources
// reach a node at nearly the same time, so they share most of their work.
func (b *bounder) around(v int32, walker *Walker, claimed []bool) (batch []int32) {
	_, order := walker.Walk(v)
	for _, u := range order {
		if b.matters(u) && !claimed[b.class[u]] {
			claimed[b.class[u]] = true
			if batch = append(batch, u); len(batch) == 64 {
				break
			}
		}
	}
	return batch
}

// A flood runs 64 breadth-first searches at once, one in each bit of a word.
type flood struct {
	graph         *Graph
	nodes         []struct{ seen, arriving uint64 }
	leaving       []uint64 // for each node of layer
	layer, beyond []int32
}

func newFlood(g *Graph) *flood {
	n := g.Len()
	return &flood{g, make([]struct{ seen, arriving uint64 }, n), make([]uint64, n), make([]int32, n+1), make([]int32, n+1)}
}

// eccentricities returns nonsense if ctx ends.
func (f *flood) eccentricities(ctx context.Context, sources []int32) (result [64]int32) {
	clear(f.nodes)
	size := copy(f.layer, sources)
	for i, v := range sources {
		f.nodes[v].seen, f.leaving[i] = 1<<i, 1<<i
	}
	for depth := int32(1); size > 0 && ctx.Err() == nil; depth++ {
		found := 0
		for i, v := range f.layer[:size] {
			leaving := f.leaving[i]
			for _, u := range f.graph.Neighbors(v) {
				node := &f.nodes[u]
				before := node.arriving
				after := before | leaving&^node.seen
				node.arriving, f.beyond[found] = after, u
				found += int((after | -after) &^ (before | -before) >> 63) // 1 if it was 0 and no longer is
			}
		}
		var alive uint64
		for i, u := range f.beyond[:found] {
			node := &f.nodes[u]
			f.leaving[i] = node.arriving
			alive |= node.arriving
			node.seen, node.arriving = node.seen|node.arriving, 0
		}
		for ; alive != 0; alive &= alive - 1 {
			result[bits.TrailingZeros64(alive)] = depth
		}
		f.layer, f.beyond, size = f.beyond, f.layer, found
	}
	return result
}
