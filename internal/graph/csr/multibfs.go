package csr

import (
	"context"
	"math/bits"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/parallel"
)

const (
	batchSize = 64 // sources that are searched at once: the bits of a word
	// Batches that are searched side by side. This does not follow the cores, so that no result does.
	batchesPerRound = 16
)

// A batchSearch searches a connected graph from many nodes, one of each orbit.
type batchSearch struct {
	orbits  Orbits
	bfs     *BFS
	workers []*multiBFS
	taken   []bool // by orbit: whether it has been in a batch
}

// A batch is some sources, and what the searches from them found.
type batch struct {
	sources      []int32
	eccentricity [batchSize]int32 // by source
	distanceSum  int64            // from all nodes of their orbits to all nodes
}

// newBatchSearch takes as many workers as there are cores and memory for.
func newBatchSearch(ctx context.Context, bfs *BFS, orbits Orbits) (*batchSearch, error) {
	s := &batchSearch{orbits: orbits, bfs: bfs, taken: make([]bool, len(orbits.First))}
	for range min(parallel.Workers(), batchesPerRound, 1+len(orbits.First)/batchSize) {
		if err := limit.Reserve(ctx, 32*int64(bfs.graph.Len())); err == nil {
			s.workers = append(s.workers, newMultiBFS(bfs.graph))
		} else if s.workers == nil {
			return nil, err
		}
	}
	return s, nil
}

// round searches from some wanted nodes whose orbits are new. The candidates
// are the wanted nodes. If ctx ends, the results have no meaning.
func (s *batchSearch) round(ctx context.Context, candidates []int32, wanted func(v int32) bool) (batches []batch) {
	for _, v := range candidates {
		if len(batches) < batchesPerRound && !s.taken[s.orbits.Of[v]] && ctx.Err() == nil {
			batches = append(batches, batch{sources: s.takeNear(v, wanted)})
		}
	}
	parallel.For(len(batches), len(s.workers), func(worker, i int) { s.workers[worker].search(ctx, &batches[i], s.orbits) })
	return batches
}

// takeNear returns a batch of the wanted nodes nearest to v. Searches from close
// sources reach a node at nearly the same time, so they share most of their work.
func (s *batchSearch) takeNear(v int32, wanted func(v int32) bool) (sources []int32) {
	_, order := s.bfs.Search(v)
	for _, u := range order {
		if orbit := s.orbits.Of[u]; !s.taken[orbit] && wanted(u) {
			s.taken[orbit] = true
			if sources = append(sources, u); len(sources) == batchSize {
				break
			}
		}
	}
	return sources
}

// A multiBFS runs up to 64 breadth-first searches at once (Then and others,
// 2014). A set of searches is a word, with a bit for each.
type multiBFS struct {
	graph       *Graph
	nodes       []struct{ seen, arriving uint64 }
	layer, next []int32
	arrived     []uint64 // for each node of layer: the searches that have just reached it
}

func newMultiBFS(g *Graph) *multiBFS {
	n := g.Len()
	return &multiBFS{
		graph: g, nodes: make([]struct{ seen, arriving uint64 }, n),
		layer: make([]int32, n+1), next: make([]int32, n+1), arrived: make([]uint64, n),
	}
}

// search fills in a batch's results.
func (m *multiBFS) search(ctx context.Context, b *batch, orbits Orbits) {
	clear(m.nodes)
	size := copy(m.layer, b.sources)
	byOrbitSize := map[int32]uint64{}
	for i, v := range b.sources {
		m.nodes[v].seen, m.arrived[i] = 1<<i, 1<<i
		byOrbitSize[orbits.Size[orbits.Of[v]]] |= 1 << i
	}
	for depth := int32(1); size > 0 && ctx.Err() == nil; depth++ {
		var running uint64
		size, running = m.advance(size)
		for ; running != 0; running &= running - 1 {
			b.eccentricity[bits.TrailingZeros64(running)] = depth
		}
		for orbitSize, searches := range byOrbitSize {
			reached := 0
			for _, arrived := range m.arrived[:size] {
				reached += bits.OnesCount64(arrived & searches)
			}
			b.distanceSum += int64(reached) * int64(orbitSize) * int64(depth)
		}
	}
}

// advance replaces a layer of that size with the next. It returns the new size,
// and the searches that reached any node.
func (m *multiBFS) advance(size int) (found int, running uint64) {
	nodes, next := m.nodes, m.next
	for i, v := range m.layer[:size] {
		arrived := m.arrived[i]
		for _, u := range m.graph.Neighbors(v) {
			node := &nodes[u]
			before := node.arriving
			node.arriving |= arrived &^ node.seen
			// As in [BFS.Search], u is always written, and kept when the first search arrives.
			next[found] = u
			found += oneIf(before == 0) & oneIf(node.arriving != 0)
		}
	}
	for i, u := range next[:found] {
		node := &nodes[u]
		m.arrived[i] = node.arriving
		running |= node.arriving
		node.seen, node.arriving = node.seen|node.arriving, 0
	}
	m.layer, m.next = next, m.layer
	return found, running
}
