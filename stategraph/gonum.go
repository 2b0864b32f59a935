package stategraph

import (
	"slices"
	"strings"

	"gonum.org/v1/gonum/graph"
	"gonum.org/v1/gonum/graph/encoding"
	"gonum.org/v1/gonum/graph/encoding/dot"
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
	ids := g.stored.Adjacency.Neighbors(int32(id))
	return iterator.NewImplicitNodes(0, len(ids), func(i int) graph.Node {
		if i == len(ids) { // Node was called after the end
			return nil
		}
		return simple.Node(ids[i])
	})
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

// Structure serves gonum's [dot.Marshal], which labels each state with its board
// from this subgraph. So nodes can remain [simple.Node], and equal those that a
// caller makes. For the graph's structure, see [Options].
func (g *Graph) Structure() []dot.Graph { return []dot.Graph{labels{g, g}} }

// labels is the states with their boards, and no edges.
type labels struct {
	graph.Undirected
	states *Graph
}

func (labels) DOTID() string { return "boards" }

func (labels) From(int64) graph.Nodes { return graph.Empty }

func (l labels) Nodes() graph.Nodes {
	return iterator.NewImplicitNodes(0, l.states.NumStates(), func(id int) graph.Node { return labelled{simple.Node(id), l.states} })
}

type labelled struct {
	simple.Node
	states *Graph
}

// Attributes quotes the board, or gonum would take one between < and > for HTML.
func (n labelled) Attributes() []encoding.Attribute {
	escape := strings.NewReplacer(`\`, `\\`, `"`, `\"`, `&`, `&amp;`)
	return []encoding.Attribute{{Key: "label", Value: `"` + escape.Replace(n.states.Board(n.ID()).String()) + `"`}}
}
