package csr

import (
	"context"
	"math"
	"sync/atomic"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/parallel"
)

// Betweenness returns for each node the sum, over all unordered pairs of other
// nodes, of the share of their shortest paths that pass through it. It takes
// one search an orbit (Brandes, 2001).
func Betweenness(ctx context.Context, g *Graph, orbits Orbits) ([]float64, error) {
	// Rounding depends on the order of a sum, so the sources are dealt into a
	// number of groups that does not depend on the cores.
	groups := min(16, len(orbits.First))
	workers := min(parallel.Workers(), groups)
	bytes := 8*(g.Len()+groups*len(orbits.First)) + workers*(24*g.Len()+8*g.Edges())
	if err := limit.Reserve(ctx, int64(bytes)); err != nil {
		return nil, err
	}
	searches, sums := make([]*brandes, workers), make([][]float64, groups)
	var done atomic.Int64
	parallel.For(groups, workers, func(worker, group int) {
		if searches[worker] == nil {
			searches[worker] = newBrandes(g)
		}
		sums[group] = make([]float64, len(orbits.First))
		for orbit := group; orbit < len(orbits.First); orbit += groups {
			progress := limit.Progress{Task: "finding betweenness", Done: done.Add(1), Total: int64(len(orbits.First))}
			if limit.Report(ctx, progress) != nil {
				return
			}
			searches[worker].addDependencies(sums[group], orbits, orbit)
		}
	})
	if err := limit.Stopped(ctx); err != nil {
		return nil, err
	}
	betweenness := make([]float64, g.Len())
	for v, orbit := range orbits.Of {
		for _, sum := range sums {
			betweenness[v] += sum[orbit]
		}
		// The orbit's nodes share its sum, and each pair was met from both ends.
		betweenness[v] /= 2 * float64(orbits.Size[orbit])
		if math.IsNaN(betweenness[v]) {
			return nil, limit.Errorf("there are too many shortest paths to find betweenness")
		}
	}
	return betweenness, nil
}

// brandes is the memory of one search.
type brandes struct {
	graph    *Graph
	distance []int32
	queue    []int32
	arcs     []struct{ from, to int32 } // those that lead away from the source, nearest first
	paths    []float64                  // by node: shortest paths from the source
	onward   []float64                  // by node: its dependency, for each of those paths
}

func newBrandes(g *Graph) *brandes {
	n := g.Len()
	b := &brandes{
		graph: g, distance: make([]int32, n), queue: make([]int32, n+1),
		arcs: make([]struct{ from, to int32 }, g.Edges()+1), paths: make([]float64, n), onward: make([]float64, n),
	}
	markUnreached(b.distance)
	return b
}

// addDependencies adds to each orbit's sum how much the paths from all nodes of one orbit depend on it.
func (b *brandes) addDependencies(sums []float64, orbits Orbits, orbit int) {
	source, weight := orbits.First[orbit], float64(orbits.Size[orbit])
	nodes, arcCount := b.search(source)
	arcs, paths, onward := b.arcs[:arcCount], b.paths, b.onward
	paths[source] = 1
	for _, a := range arcs {
		paths[a.to] += paths[a.from]
	}
	for i := len(arcs) - 1; i >= 0; i-- {
		a := arcs[i]
		onward[a.from] += onward[a.to] + 1/paths[a.to]
	}
	onward[source] = 0
	for _, v := range b.queue[:nodes] {
		sums[orbits.Of[v]] += product(weight, paths[v]*onward[v])
		b.distance[v], paths[v], onward[v] = Unreached, 0, 0
	}
}

// search fills queue and arcs in breadth-first order, and returns their lengths.
// Like [BFS.Search], it always writes an entry and only then decides whether to keep it.
func (b *brandes) search(source int32) (nodeCount, arcCount int) {
	distance, queue, arcs := b.distance, b.queue, b.arcs
	distance[source], queue[0], nodeCount = 0, source, 1
	for head := 0; head < nodeCount; head++ {
		v := queue[head]
		next := distance[v] + 1
		for _, u := range b.graph.Neighbors(v) {
			old := distance[u]
			distance[u] = nearer(old, next)
			queue[nodeCount], arcs[arcCount].from, arcs[arcCount].to = u, v, u
			nodeCount += oneIf(old == Unreached)
			arcCount += oneIf(distance[u] == next)
		}
	}
	return nodeCount, arcCount
}

// product rounds a*b before it can be added to anything. Some processors would
// otherwise fuse the two steps, and give other last digits.
func product(a, b float64) float64 { return float64(a * b) }
