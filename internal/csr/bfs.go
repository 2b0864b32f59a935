package csr

// A Walker runs breadth-first searches and reuses its memory, 8 bytes a node.
type Walker struct {
	graph    *Graph
	distance []int32
	queue    []int32
}

// NewWalker returns a walker for one goroutine.
func NewWalker(g *Graph) *Walker {
	return &Walker{g, make([]int32, g.Len()), make([]int32, g.Len()+1)}
}

// Walk returns each node's distance from the nearest source, or [Unreached],
// and the reached nodes from nearest to farthest. Both last until the next call.
func (w *Walker) Walk(sources ...int32) (distance, order []int32) {
	distance, queue := w.distance, w.queue
	fill(distance, Unreached)
	tail := 0
	for _, v := range sources {
		if distance[v] == Unreached {
			distance[v], queue[tail] = 0, v
			tail++
		}
	}
	offsets, targets := w.graph.Offsets, w.graph.Targets
	for head := 0; head < tail; head++ {
		v := queue[head]
		next := uint32(distance[v] + 1)
		// No branch on whether u is new: the processor would often guess wrong.
		for _, u := range targets[offsets[v]:offsets[v+1]] {
			old := uint32(distance[u])
			distance[u] = int32(min(old, next))
			queue[tail] = u
			tail += int(old >> 31)
		}
	}
	return distance, queue[:tail]
}

// Distances returns each node's distance from the nearest source, or [Unreached].
func (g *Graph) Distances(sources ...int32) []int32 {
	distance, _ := NewWalker(g).Walk(sources...)
	return distance
}

// fill doubles a copy, which is several times faster than a loop.
func fill(s []int32, value int32) {
	if len(s) == 0 {
		return
	}
	s[0] = value
	for done := 1; done < len(s); {
		done += copy(s[done:], s[:min(done, 2048)])
	}
}
