package scene

import (
	"cmp"
	"slices"
)

// A Style is the looks and the classes that nodes, or edges, share.
type Style struct {
	Class string
	Color Color
	Level int // higher levels are painted later
	// Distinct ones keep an element each, even in a picture where others must share.
	Distinct bool

	Pen     float64 // an edge's width
	Head    float64 // the length of an edge's arrowhead, if it has one
	Diamond bool    // a dot is a diamond, not a disc
	Halo    float64 // how far the background shows around it, to part it from what lies below
}

// A Node is a dot that fills its box, or a card.
type Node struct {
	Box   Box
	Style *Style
	Tip   string // shown on hovering
	Card  *Card
	Badge *Badge
}

// A Badge tells DOT what the scene's shapes draw over a dot.
type Badge struct {
	Label Text
	Ring  Color
}

// A Card is a board on a mount of the node's colour.
type Card struct {
	Radius float64 // of the mount's corners
	Art    []Shape

	// The same as a table, for DOT, which has no shapes.
	Cells [][]Cell
	Side  float64 // of a cell
	Tray  Color   // between pieces
	Tag   Text    // under the board, if not empty
}

// A Cell is one square of a card's table.
type Cell struct {
	Fill  Color
	Label Text
	Sides string // those of L, T, R and B on which its piece ends
}

// Shape returns the node without a card's art, grown by a margin.
func (n Node) Shape(margin float64, fill Color) Shape {
	switch {
	case n.Card != nil:
		return Rect{Box: n.Box.Grown(margin), Radius: n.Card.Radius + margin, Fill: fill}
	case n.Style.Diamond:
		b := n.Box.Grown(1.4 * margin)
		c := b.Center()
		return Polygon{Rings: [][]Point{{{c.X, b.Y}, {b.X + b.W, c.Y}, {c.X, b.Y + b.H}, {b.X, c.Y}}}, Fill: fill}
	default:
		return Disc(n.Box.Center(), n.Box.W/2+margin, fill)
	}
}

// An Edge joins two nodes, given by index.
type Edge struct {
	From, To int32
	Style    *Style
	Curve    *Curve // nil for a straight edge
}

// A Curve gives the tangents of an edge, each pointing away from its node.
type Curve struct{ From, To Point }

// Course returns the ends of an edge and, between them, the control points of a
// cubic curve. It ends at the centre of a dot, but at the rim of a card.
func (s *Scene) Course(e Edge) [4]Point {
	a, b := s.Nodes[e.From], s.Nodes[e.To]
	if e.Curve == nil {
		from, to := a.port(b.Box.Center()), b.port(a.Box.Center())
		return [4]Point{from, from, to, to}
	}
	from, to := a.port(a.Box.Center().Plus(e.Curve.From)), b.port(b.Box.Center().Plus(e.Curve.To))
	return [4]Point{from, from.Plus(e.Curve.From), to.Plus(e.Curve.To), to}
}

func (n Node) port(towards Point) Point {
	if n.Card == nil {
		return n.Box.Center()
	}
	return n.Box.Exit(towards)
}

// Shaft returns the course of an edge without its arrowhead, and the arrow's tip.
func (s *Scene) Shaft(e Edge) (shaft [4]Point, tip Point) {
	c := s.Course(e)
	tip = c[3]
	back := tip.Heading(c[0]).Times(min(e.Style.Head, 0.8*tip.Minus(c[0]).Length()))
	if e.Curve != nil {
		back = tip.Heading(c[2]).Times(e.Style.Head)
	}
	return [4]Point{c[0], c[1], c[2].Plus(back), tip.Plus(back)}, tip
}

// Shapes returns an edge as a line, and its arrowhead if it has one.
func (s *Scene) Shapes(e Edge) []Shape {
	c, tip := s.Shaft(e)
	points := []Point{c[0], c[3]}
	if e.Curve != nil {
		const pieces = 24
		points = make([]Point, pieces+1)
		for i := range points {
			t := float64(i) / pieces
			p, q, r := c[0].Mix(c[1], t), c[1].Mix(c[2], t), c[2].Mix(c[3], t)
			points[i] = p.Mix(q, t).Mix(q.Mix(r, t), t)
		}
	}
	line := Line{points, e.Style.Color, e.Style.Pen}
	if e.Style.Head == 0 {
		return []Shape{line}
	}
	return []Shape{line, Arrowhead(c[3], tip, e.Style.Color)}
}

// A Layer is the indices of all nodes, or all edges, of one style.
type Layer struct {
	Style        *Style
	Nodes, Edges []int32
}

// Layers returns the graph in the order of painting: by level, then edges
// before nodes.
func (s *Scene) Layers() []*Layer {
	var layers []*Layer
	byStyle := map[*Style]*Layer{}
	layerOf := func(style *Style) *Layer {
		if byStyle[style] == nil {
			byStyle[style] = &Layer{Style: style}
			layers = append(layers, byStyle[style])
		}
		return byStyle[style]
	}
	for i, e := range s.Edges {
		layer := layerOf(e.Style)
		layer.Edges = append(layer.Edges, int32(i))
	}
	for i, n := range s.Nodes {
		layer := layerOf(n.Style)
		layer.Nodes = append(layer.Nodes, int32(i))
	}
	slices.SortStableFunc(layers, func(a, b *Layer) int { return cmp.Compare(a.Style.Level, b.Style.Level) })
	return layers
}
