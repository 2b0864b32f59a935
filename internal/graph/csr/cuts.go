package csr

import (
	"context"
	"slices"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// Cuts are the places where a connected graph hangs by one node or one edge.
type Cuts struct {
	Nodes, Bridges int // how many would split the graph if taken out

	// Chokepoints are the nodes, other than node 0 and the targets, that every
	// path from node 0 to a target passes, in the order in which it does.
	Chokepoints []int32
}

// FindCuts takes one depth-first search from node 0 (Hopcroft and Tarjan, 1973).
// The nodes for which isTarget holds decide the chokepoints.
func FindCuts(ctx context.Context, g *Graph, isTarget []bool) (cuts Cuts, err error) {
	// A frame is a node on the search's current path.
	type frame struct {
		node     int32
		next     int32 // which of its neighbours to look at
		low      int32 // the least depth that an edge from its subtree leads to
		targets  int32 // in its subtree
		cutOff   int32 // targets that only it joins to node 0
		branches int32 // parts of its subtree that only it joins to the rest
	}
	if err := limit.Reserve(ctx, 28*int64(g.Len())); err != nil {
		return cuts, err
	}
	var targets int32
	for _, is := range isTarget[:g.Len()] {
		targets += int32(oneIf(is))
	}
	depth, path := make([]int32, g.Len()), make([]frame, 0, g.Len())
	markUnreached(depth)
	enter := func(v int32) {
		depth[v] = int32(len(path))
		path = append(path, frame{node: v, low: depth[v], targets: int32(oneIf(isTarget[v]))})
	}
	enter(0)
	for step := 0; ; step++ {
		if step%(1<<16) == 0 && limit.Stopped(ctx) != nil {
			return Cuts{}, limit.Stopped(ctx)
		}
		top := &path[len(path)-1]
		if neighbors := g.Neighbors(top.node); int(top.next) < len(neighbors) {
			u := neighbors[top.next]
			top.next++
			if depth[u] == Unreached {
				enter(u)
			} else if depth[u] != depth[top.node]-1 { // not the parent
				top.low = min(top.low, depth[u])
			}
			continue
		}
		if top.node == 0 {
			cuts.Nodes += oneIf(top.branches > 1)
			slices.Reverse(cuts.Chokepoints)
			return cuts, nil
		}
		cuts.Nodes += oneIf(top.branches > 0)
		if targets > 0 && top.cutOff == targets {
			cuts.Chokepoints = append(cuts.Chokepoints, top.node)
		}
		path = path[:len(path)-1]
		parent := &path[len(path)-1]
		parent.low, parent.targets = min(parent.low, top.low), parent.targets+top.targets
		if top.low >= depth[parent.node] {
			parent.branches++
			parent.cutOff += top.targets
		}
		cuts.Bridges += oneIf(top.low > depth[parent.node])
	}
}
