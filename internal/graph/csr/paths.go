package csr

import "math/big"

// CountShortestPaths counts the shortest paths from a node to the sources that gave
// these distances. The node must be reached.
func (g *Graph) CountShortestPaths(from int32, distance []int32) *big.Int {
	return CountPaths(from, int(distance[from]), g.Neighbors, func(v int32, left int) bool { return int(distance[v]) == left })
}

// CountPaths is [Graph.CountShortestPaths] for a graph that need not be stored. The
// node is so many moves from the sources. Of a neighbour of a node that is
// left+1 moves from them, isAt must tell whether it is left moves away.
func CountPaths[N comparable](from N, moves int, neighbors func(N) []N, isAt func(v N, left int) bool) *big.Int {
	layer := map[N]*big.Int{from: big.NewInt(1)}
	for left := moves - 1; left >= 0; left-- {
		nearer := map[N]*big.Int{}
		for v, ways := range layer {
			for _, u := range neighbors(v) {
				if !isAt(u, left) {
					continue
				}
				if nearer[u] == nil {
					nearer[u] = new(big.Int)
				}
				nearer[u].Add(nearer[u], ways)
			}
		}
		layer = nearer
	}
	total := new(big.Int)
	for _, ways := range layer {
		total.Add(total, ways)
	}
	return total
}

// PathToSource returns one shortest path from a node to the sources that gave these
// distances, with both its ends. The node must be reached.
func (g *Graph) PathToSource(from int32, distance []int32) []int32 {
	path := []int32{from}
	for v := from; distance[v] > 0; path = append(path, v) {
		for _, u := range g.Neighbors(v) {
			if distance[u] == distance[v]-1 {
				v = u
				break
			}
		}
	}
	return path
}
