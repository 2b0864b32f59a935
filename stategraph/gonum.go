package stategraph

import (
	"slices"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/iterator"
	"gonum.org/v1/gonum/graph/simple"
)

var _ graph.Undirected = (*Graph)(nil)

// Node returns the node with an id, or nil.
func (g *Graph) Node(id int64) graph.Node {
	if !g.has(id) {
		return nil
	}
	return simple.Node(id)
}

// Nodes returns all nodes in the order of their ids.
func (g *Graph) Nodes() graph.Nodes {
	if g.NumStates() == 0 {
		return graph.Empty
	}
	return iterator.NewImplicitNodes(0, g.NumStates(), func(id int) graph.Node { return simple.Node(id) })
}

// From returns the states one move from a state, always in the same order.
func (g *Graph) From(id int64) graph.Nodes {
	if !g.has(id) || len(g.stored.Adjacency.Neighbors(int32(id))) == 0 {
		return graph.Empty
	}
	return &neighbors{ids: g.stored.Adjacency.Neighbors(int32(id))}
}

// HasEdgeBetween reports whether two states are one move apart.
func (g *Graph) HasEdgeBetween(xid, yid int64) bool {
	return g.has(xid) && g.has(yid) && slices.Contains(g.stored.Adjacency.Neighbors(int32(xid)), int32(yid))
}

// Edge returns the edge from one state to another, or nil.
func (g *Graph) Edge(uid, vid int64) graph.Edge {
	if !g.HasEdgeBetween(uid, vid) {
		return nil
	}
	return simple.Edge{F: simple.Node(uid), T: simple.Node(vid)}
}

// EdgeBetween is the same as [Graph.Edge].
func (g *Graph) EdgeBetween(xid, yid int64) graph.Edge { return g.Edge(xid, yid) }

// neighbors iterates over a row of the flat arrays without copying it.
type neighbors struct {
	ids   []int32
	taken int // past len(ids) once Next has returned false
}

func (n *neighbors) Next() bool {
	n.taken = min(n.taken+1, len(n.ids)+1)
	return n.taken <= len(n.ids)
}

func (n *neighbors) Len() int { return max(len(n.ids)-n.taken, 0) }

func (n *neighbors) Reset() { n.taken = 0 }

func (n *neighbors) Node() graph.Node {
	if n.taken == 0 || n.taken > len(n.ids) {
		return nil
	}
	return simple.Node(n.ids[n.taken-1])
}
