package graph

// A Handle is embedded in the library's public graph type. Through it, [Of]
// gives the other internal packages the stored graph with no exported name.
type Handle struct{ graph *Graph }

// NewHandle returns the handle of a graph.
func NewHandle(g *Graph) Handle { return Handle{g} }

func (h Handle) stored() *Graph { return h.graph }

// Of returns the stored graph of a *stategraph.Graph.
func Of(public interface{ stored() *Graph }) *Graph { return public.stored() }
