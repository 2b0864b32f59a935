package layout

import (
	"slices"

	"github.com/slidegraph/slidegraph/internal/graph/csr"
)

// A level is a graph whose nodes and edges each stand for some of the original's.
type level struct {
	graph   *csr.Graph
	weights []float64 // by index into the graph's targets: how many edges
	masses  []float64 // by node: how many nodes
	images  mirror
	points  []Point
}

func finestLevel(g *csr.Graph, images mirror, points []Point) *level {
	ones := slices.Repeat([]float64{1}, max(g.Len(), len(g.Targets)))
	return &level{g, ones[:len(g.Targets)], ones[:g.Len()], images, points}
}

// match puts each node in a group with a neighbour, and returns each node's group
// and the number of groups. It prefers heavy edges between light nodes, so that
// groups grow within clusters and bridges are merged last. Images are matched alike.
func (l *level) match(r *random) (groups []int32, count int32) {
	const none = -1
	groups = slices.Repeat([]int32{none}, l.graph.Len())
	join := func(v, u int32) {
		if groups[u] == none {
			groups[u] = count
			count++
		}
		groups[v] = groups[u]
	}
	order := sampleNodes(r, len(groups), len(groups))
	shuffle(r, order)
	for _, v := range order {
		if groups[v] != none {
			continue
		}
		best, most := v, 0.0
		for i := l.graph.Offsets[v]; i < l.graph.Offsets[v+1]; i++ {
			u := l.graph.Targets[i]
			tie := l.weights[i] / l.masses[u]
			if groups[u] != none {
				tie /= 4 // its group is heavier still
			}
			if tie > most {
				best, most = u, tie
			}
		}
		join(v, best)
		if l.images != nil && l.images[v] != noImage && l.images[best] != noImage && groups[l.images[v]] == none {
			join(l.images[v], l.images[best])
		}
	}
	return groups, count
}

// coarsen merges each group into one node, which lies at its centre of mass.
func (l *level) coarsen(groups []int32, count int32) *level {
	c := &level{graph: &csr.Graph{Offsets: make([]uint32, 1, count+1)}, masses: make([]float64, count), points: make([]Point, count)}
	members := make([][]int32, count)
	for v, group := range groups {
		members[group] = append(members[group], int32(v))
	}
	slots := slices.Repeat([]int{-1}, int(count)) // by group: where the last edge to it is among the targets
	for group, nodes := range members {
		first := len(c.graph.Targets)
		for _, v := range nodes {
			c.masses[group] += l.masses[v]
			c.points[group] = c.points[group].plus(l.points[v].times(l.masses[v]))
			for i := l.graph.Offsets[v]; i < l.graph.Offsets[v+1]; i++ {
				switch other := groups[l.graph.Targets[i]]; {
				case int(other) == group:
				case slots[other] >= first:
					c.weights[slots[other]] += l.weights[i]
				default:
					slots[other] = len(c.weights)
					c.graph.Targets, c.weights = append(c.graph.Targets, other), append(c.weights, l.weights[i])
				}
			}
		}
		c.points[group] = c.points[group].times(1 / c.masses[group])
		c.graph.Offsets = append(c.graph.Offsets, uint32(len(c.graph.Targets)))
	}
	c.images = l.images.between(groups, count)
	return c
}

// between returns the mirror of groups of nodes: two are images if each holds an image of the other's.
func (m mirror) between(groups []int32, count int32) mirror {
	if m == nil {
		return nil
	}
	images := slices.Repeat(mirror{noImage}, int(count))
	for v, image := range m {
		if image != noImage && images[groups[v]] == noImage && images[groups[image]] == noImage {
			images[groups[v]], images[groups[image]] = groups[image], groups[v]
		}
	}
	return images
}
