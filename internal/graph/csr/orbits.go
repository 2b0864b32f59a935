package csr

import "slices"

// Orbits are the classes of nodes that the graph's symmetries map onto each
// other. The graph looks the same from all nodes of an orbit, so a search from
// one of them stands for all.
type Orbits struct {
	Of    []int32 // by node: its orbit
	First []int32 // by orbit: its least node
	Size  []int32 // by orbit
}

// NewOrbits takes the orbit of each of n nodes, numbered in order of first
// appearance. If that is nil, each node is an orbit of its own.
func NewOrbits(n int, orbitOf []int32) Orbits {
	if orbitOf == nil {
		nodes := make([]int32, n)
		for v := range nodes {
			nodes[v] = int32(v)
		}
		return Orbits{Of: nodes, First: nodes, Size: slices.Repeat([]int32{1}, n)}
	}
	o := Orbits{Of: orbitOf}
	for v, orbit := range o.Of {
		if int(orbit) == len(o.First) {
			o.First, o.Size = append(o.First, int32(v)), append(o.Size, 0)
		}
		o.Size[orbit]++
	}
	return o
}

// Slice returns the orbits of the component from lo up to hi. No earlier node may share one with it.
func (o Orbits) Slice(lo, hi int) Orbits {
	orbitOf := make([]int32, hi-lo)
	for i := range orbitOf {
		orbitOf[i] = o.Of[lo+i] - o.Of[lo]
	}
	return NewOrbits(hi-lo, orbitOf)
}
