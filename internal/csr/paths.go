package csr

import "math/big"

// ShortestPaths counts the shortest paths from a node to the sources that gave
// these distances. The node must be reached.
func (g *Graph) ShortestPaths(from int32, distance []int32) *big.Int {
	layer := map[int32]*big.Int{from: big.NewInt(1)}
	for d := distance[from]; d > 0; d-- {
		nearer := map[int32]*big.Int{}
		for v, ways := range layer {
			for _, u := range g.Neighbors(v) {
				if distance[u] != d-1 {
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

// Descend returns one shortest path from a node to the sources that gave these
// distances, with both its ends. The node must be reached.
func (g *Graph) Descend(from int32, distance []int32) []int32 {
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
