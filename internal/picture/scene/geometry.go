package scene

import "math"

// A Point is a place, or a displacement.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Plus returns p + q.
func (p Point) Plus(q Point) Point { return Point{p.X + q.X, p.Y + q.Y} }

// Minus returns p - q.
func (p Point) Minus(q Point) Point { return Point{p.X - q.X, p.Y - q.Y} }

// Times returns p scaled by k.
func (p Point) Times(k float64) Point { return Point{p.X * k, p.Y * k} }

// Length returns the distance from the origin.
func (p Point) Length() float64 { return math.Sqrt(p.X*p.X + p.Y*p.Y) }

// Mix returns the point that lies the share t of the way from p to q.
func (p Point) Mix(q Point, t float64) Point { return p.Plus(q.Minus(p).Times(t)) }

// Heading returns the displacement of length 1 from p towards q, or none if
// they are one point.
func (p Point) Heading(q Point) Point {
	d := q.Minus(p)
	if d == (Point{}) {
		return d
	}
	return d.Times(1 / d.Length())
}

// Right returns the displacement turned a quarter clockwise.
func (p Point) Right() Point { return Point{-p.Y, p.X} }

// A Box is a rectangle with its top left corner at (X, Y).
type Box struct{ X, Y, W, H float64 }

// Around returns the box of a size that is centred on p.
func Around(p Point, w, h float64) Box { return Box{p.X - w/2, p.Y - h/2, w, h} }

// Enclosing returns the least box that holds some points, at least one.
func Enclosing(points ...Point) Box {
	lo, hi := points[0], points[0]
	for _, p := range points {
		lo, hi = Point{min(lo.X, p.X), min(lo.Y, p.Y)}, Point{max(hi.X, p.X), max(hi.Y, p.Y)}
	}
	return Box{lo.X, lo.Y, hi.X - lo.X, hi.Y - lo.Y}
}

// Min returns the top left corner.
func (b Box) Min() Point { return Point{b.X, b.Y} }

// Max returns the bottom right corner.
func (b Box) Max() Point { return Point{b.X + b.W, b.Y + b.H} }

// Center returns the middle.
func (b Box) Center() Point { return Point{b.X + b.W/2, b.Y + b.H/2} }

// Grown returns the box with each side moved out by d, or in if d is negative.
func (b Box) Grown(d float64) Box { return Box{b.X - d, b.Y - d, b.W + 2*d, b.H + 2*d} }

// Moved returns the box displaced by d.
func (b Box) Moved(d Point) Box { return Box{b.X + d.X, b.Y + d.Y, b.W, b.H} }

// Union returns the least box that holds both.
func (b Box) Union(c Box) Box { return Enclosing(b.Min(), b.Max(), c.Min(), c.Max()) }

// Overlaps reports whether two boxes share more than an edge.
func (b Box) Overlaps(c Box) bool {
	return b.X < c.X+c.W && c.X < b.X+b.W && b.Y < c.Y+c.H && c.Y < b.Y+b.H
}

// Exit returns where the ray from the centre towards p leaves the box.
func (b Box) Exit(p Point) Point {
	d := p.Minus(b.Center())
	reach := max(math.Abs(d.X)/(b.W/2), math.Abs(d.Y)/(b.H/2))
	if !(reach > 0) {
		return b.Center()
	}
	return b.Center().Plus(d.Times(1 / reach))
}
