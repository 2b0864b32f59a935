package proof

import (
	"context"
	"slices"
)

// A graph lists each node's neighbours.
type graph [][]int32

// breadthFirst labels with their distance the unlabelled nodes that the sources reach,
// and returns them from nearest to farthest.
func (g graph) breadthFirst(distance []int32, sources ...int32) []int32 {
	order := slices.Clone(sources)
	for _, v := range sources {
		distance[v] = 0
	}
	for i := 0; i < len(order); i++ {
		for _, u := range g[order[i]] {
			if distance[u] < 0 {
				distance[u] = distance[order[i]] + 1
				order = append(order, u)
			}
		}
	}
	return order
}

func (g graph) unlabelled() []int32 { return slices.Repeat([]int32{-1}, len(g)) }

// distances are from the nearest source, or -1.
func (g graph) distances(sources ...int32) []int32 {
	distance := g.unlabelled()
	g.breadthFirst(distance, sources...)
	return distance
}

// components come in the order of their least nodes, each in breadth-first order.
func (g graph) components() (all [][]int32) {
	distance := g.unlabelled()
	for v := range g {
		if distance[v] < 0 {
			all = append(all, g.breadthFirst(distance, int32(v)))
		}
	}
	return all
}

func (g graph) edges(component []int32) (count int64) {
	for _, v := range component {
		count += int64(len(g[v]))
	}
	return count / 2
}

// subgraph returns one component as a graph of its own.
func (g graph) subgraph(component []int32) graph {
	place := make(map[int32]int32, len(component))
	for i, v := range component {
		place[v] = int32(i)
	}
	part := make(graph, len(component))
	for i, v := range component {
		for _, u := range g[v] {
			part[i] = append(part[i], place[u])
		}
	}
	return part
}

// extremes returns the diameter and radius of a connected graph, unless it
// uses up the budget. It searches from every node, but for those whose
// eccentricity the triangle inequality already puts between the two.
func (g graph) extremes(ctx context.Context, budget *int64) (diameter, radius int, err error) {
	low, high := make([]int32, len(g)), slices.Repeat([]int32{int32(len(g))}, len(g))
	radius = len(g)
	// Sources that lie far apart bound more nodes than neighbouring ones do.
	for stride := len(g); stride > 0; stride /= 2 {
		for v := 0; v < len(g) && *budget >= 0; v += stride {
			if int(high[v]) <= diameter && int(low[v]) >= radius {
				continue
			}
			if err := report(ctx, 0, 0); err != nil {
				return 0, 0, err
			}
			*budget -= int64(len(g))
			distance := g.distances(int32(v))
			eccentricity := slices.Max(distance)
			diameter, radius = max(diameter, int(eccentricity)), min(radius, int(eccentricity))
			for u, d := range distance {
				low[u], high[u] = max(low[u], d, eccentricity-d), min(high[u], eccentricity+d)
			}
		}
	}
	return diameter, radius, nil
}
