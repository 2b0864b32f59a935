package csr

import "slices"

// A BFS runs breadth-first searches and reuses its memory, 8 bytes a node.
type BFS struct {
	graph    *Graph
	distance []int32
	queue    []int32
	arcs     []int32 // a buffer for gather
}

// NewBFS returns a BFS for one goroutine.
func NewBFS(g *Graph) *BFS {
	return &BFS{g, make([]int32, g.Len()), make([]int32, g.Len()+1), make([]int32, min(len(g.Targets), 1024))}
}

// Search returns each node's distance from the nearest source, or [Unreached],
// and the reached nodes from nearest to farthest. Both last until the next call.
func (s *BFS) Search(sources ...int32) (distance, order []int32) {
	distance, queue := s.distance, s.queue
	markUnreached(distance)
	tail := 0
	for _, v := range sources {
		if distance[v] == Unreached {
			distance[v], queue[tail] = 0, v
			tail++
		}
	}
	for head, depth := 0, int32(1); head < tail; depth++ {
		for end := tail; head < end; {
			var arcs []int32
			arcs, head = s.gather(queue[:end], head)
			// Each node is written to the queue, and kept only if it is new. That
			// is faster than a branch, which the processor would often guess wrong.
			for _, u := range arcs {
				old := distance[u]
				distance[u], queue[tail] = nearer(old, depth), u
				tail += oneIf(old == Unreached)
			}
		}
	}
	return distance, queue[:tail]
}

// nearer returns the lesser of two distances. Read as unsigned, [Unreached] is the greatest.
func nearer(a, b int32) int32 { return int32(min(uint32(a), uint32(b))) }

// oneIf returns 1 or 0. It compiles to no branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// gather joins the neighbours of some nodes from nodes[head] on, and returns
// where it stopped. It copies a fixed number for each node, which is cheaper
// than a loop whose length the processor cannot guess.
func (s *BFS) gather(nodes []int32, head int) (_ []int32, next int) {
	const fixed = 8
	offsets, targets, arcs, size := s.graph.Offsets, s.graph.Targets, s.arcs, 0
	for ; head < len(nodes); head++ {
		v := nodes[head]
		from, degree := int(offsets[v]), int(offsets[v+1]-offsets[v])
		switch {
		case size+degree+fixed > len(arcs) && size > 0:
			return arcs[:size], head
		case degree+fixed > len(arcs):
			return targets[from : from+degree], head + 1
		case degree <= fixed && from+fixed <= len(targets):
			// In halves, each of which is one instruction.
			to, row := (*[fixed]int32)(arcs[size:]), (*[fixed]int32)(targets[from:])
			*(*[fixed / 2]int32)(to[:]) = [fixed / 2]int32(row[:])
			*(*[fixed / 2]int32)(to[fixed/2:]) = [fixed / 2]int32(row[fixed/2:])
		default:
			copy(arcs[size:], targets[from:from+degree])
		}
		size += degree
	}
	return arcs[:size], head
}

// Distances returns each node's distance from the nearest source, or [Unreached].
func (g *Graph) Distances(sources ...int32) []int32 {
	distance, _ := NewBFS(g).Search(sources...)
	return distance
}

// Layers returns how many nodes are at each distance. All must be reached.
func Layers(distance []int32) []int64 {
	layers := make([]int64, slices.Max(distance)+1)
	for _, d := range distance {
		layers[d]++
	}
	return layers
}

// markUnreached sets every distance. It doubles a copy, which is several times faster than a loop.
func markUnreached(s []int32) {
	if len(s) == 0 {
		return
	}
	s[0] = Unreached
	for done := 1; done < len(s); {
		done += copy(s[done:], s[:min(done, 2048)])
	}
}
