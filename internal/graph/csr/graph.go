// Package csr holds an undirected graph as flat arrays (compressed sparse rows)
// and measures it: distances, diameter, cycles, cuts, betweenness and random walks.
package csr

import "iter"

// Unreached is the distance to a node that no path leads to.
const Unreached = -1

// A Graph has the nodes 0 to Len()-1. The neighbours of node v are
// Targets[Offsets[v]:Offsets[v+1]], so each edge is stored from both ends.
type Graph struct {
	Offsets []uint32
	Targets []int32
}

// FromEdges returns the graph of n nodes with the given edges, each listed once.
func FromEdges(n int, edges [][2]int32) *Graph {
	g := &Graph{Offsets: make([]uint32, n+1), Targets: make([]int32, 2*len(edges))}
	for _, e := range edges {
		g.Offsets[e[0]+1]++
		g.Offsets[e[1]+1]++
	}
	for v := range n {
		g.Offsets[v+1] += g.Offsets[v]
	}
	filled := make([]uint32, n)
	for _, e := range edges {
		for end, v := range e {
			g.Targets[g.Offsets[v]+filled[v]] = e[1-end]
			filled[v]++
		}
	}
	return g
}

// Len returns the number of nodes.
func (g *Graph) Len() int { return len(g.Offsets) - 1 }

// Edges returns the number of edges.
func (g *Graph) Edges() int { return len(g.Targets) / 2 }

// Neighbors returns the nodes next to v. The caller must not change them.
func (g *Graph) Neighbors(v int32) []int32 { return g.Targets[g.Offsets[v]:g.Offsets[v+1]] }

// EachEdge yields each edge once, the lower node first.
func (g *Graph) EachEdge() iter.Seq2[int32, int32] {
	return func(yield func(v, u int32) bool) {
		for v := range int32(g.Len()) {
			for _, u := range g.Neighbors(v) {
				if v < u && !yield(v, u) {
					return
				}
			}
		}
	}
}

// Slice returns the nodes from lo up to hi, numbered from 0. No edge may leave
// that range. The result may share memory with g.
func (g *Graph) Slice(lo, hi int) *Graph {
	base := g.Offsets[lo]
	if lo == 0 {
		return &Graph{g.Offsets[:hi+1], g.Targets[:g.Offsets[hi]]}
	}
	part := &Graph{make([]uint32, hi-lo+1), make([]int32, g.Offsets[hi]-base)}
	for i := range part.Offsets {
		part.Offsets[i] = g.Offsets[lo+i] - base
	}
	for i := range part.Targets {
		part.Targets[i] = g.Targets[int(base)+i] - int32(lo)
	}
	return part
}

// Degrees returns, by degree, how many nodes have it.
func (g *Graph) Degrees() (counts []int) {
	for v := range int32(g.Len()) {
		degree := len(g.Neighbors(v))
		for len(counts) <= degree {
			counts = append(counts, 0)
		}
		counts[degree]++
	}
	return counts
}
