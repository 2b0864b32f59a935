package scene

import "slices"

// A Shape is a [Rect], a [Line], a [Polygon] or a [Text].
type Shape interface {
	// Bounds returns the box that the shape's ink lies in.
	Bounds() Box
}

// A Rect is a rectangle with round corners, which may be round enough for a disc.
type Rect struct {
	Box
	Radius       float64
	Fill, Stroke Color
	Pen          float64 // the stroke's width, half of it outside the box
}

// Disc returns a filled circle.
func Disc(center Point, radius float64, fill Color) Rect {
	return Rect{Box: Around(center, 2*radius, 2*radius), Radius: radius, Fill: fill}
}

// Circle returns the outline of one.
func Circle(center Point, radius float64, color Color, pen float64) Rect {
	return Rect{Box: Around(center, 2*radius, 2*radius), Radius: radius, Stroke: color, Pen: pen}
}

// Bounds implements [Shape].
func (r Rect) Bounds() Box { return r.Grown(r.Pen / 2) }

// A Line runs through two or more points, with round ends and bends.
type Line struct {
	Points []Point
	Color  Color
	Pen    float64
}

// Segment returns the straight line from a to b.
func Segment(a, b Point, color Color, pen float64) Line { return Line{[]Point{a, b}, color, pen} }

// Bounds implements [Shape].
func (l Line) Bounds() Box { return Enclosing(l.Points...).Grown(l.Pen / 2) }

// Arrow returns a line through some points with a head, of a length, at the last.
func Arrow(points []Point, color Color, pen, head float64) []Shape {
	shaft, last := slices.Clone(points), len(points)-1
	tip := points[last]
	shaft[last] = tip.Plus(tip.Heading(points[last-1]).Times(head))
	return []Shape{Line{shaft, color, pen}, Arrowhead(shaft[last], tip, color)}
}

// Arrowhead returns the triangle from the middle of its base to its tip.
func Arrowhead(base, tip Point, color Color) Polygon {
	wing := base.Minus(tip).Right().Times(0.45)
	return Polygon{Rings: [][]Point{{tip, base.Plus(wing), base.Minus(wing)}}, Fill: color}
}

// A Polygon is a filled figure with round corners. A hole is a ring that runs
// the other way round.
type Polygon struct {
	Rings  [][]Point
	Radius float64
	Fill   Color
}

// Bounds implements [Shape].
func (p Polygon) Bounds() Box { return Enclosing(slices.Concat(p.Rings...)...) }

// A Corner is a quadratic curve from In to Out whose control point is At.
type Corner struct{ In, At, Out Point }

// An Outline is rings of corners, which straight lines join.
type Outline [][]Corner

// Outline returns the polygon's.
func (p Polygon) Outline() Outline {
	outline := make(Outline, len(p.Rings))
	for r, ring := range p.Rings {
		for i, at := range ring {
			towards := func(j int) Point {
				q := ring[(j+len(ring))%len(ring)]
				return at.Plus(at.Heading(q).Times(min(p.Radius, q.Minus(at).Length()/2)))
			}
			outline[r] = append(outline[r], Corner{towards(i - 1), at, towards(i + 1)})
		}
	}
	return outline
}

// Bounds returns a box that holds the outline, which must not be empty.
func (o Outline) Bounds() Box {
	var points []Point
	for _, c := range slices.Concat(o...) {
		points = append(points, c.At, c.Out)
	}
	return Enclosing(points...)
}
