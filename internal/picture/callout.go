package picture

import (
	"math"
	"slices"

	"github.com/slidegraph/slidegraph/internal/picture/scene"
)

const (
	maxCallouts = 10
	// calloutGap is the least room between a board and its dot.
	calloutGap = 16
)

// A callout is a board that is shown beside its dot.
type callout struct {
	node int
	card card
}

func (p *page) calloutSide() float64 {
	b := p.puzzle.Board()
	return clamp(math.Sqrt(5400/float64(b.Rows()*b.Cols())), 8, 24)
}

// sampled returns at most so many items: the last, and others at a regular step from the first.
func sampled[T any](items []T, most int) []T {
	last := len(items) - 1
	step := max(1, (last+most-2)/(most-1))
	var kept []T
	for i := 0; i < last && (i == 0 || last-i > step/2); i += step {
		kept = append(kept, items[i])
	}
	return append(kept, items[last])
}

// callOut puts each board within an area, near its dot, where it hides least of the nodes.
func (p *page) callOut(calls []callout, nodes []scene.Node, edges []scene.Edge, area scene.Box) {
	ink := newInkMap(area, p.Scene, nodes, edges)
	var labels, taken []scene.Box
	for _, shape := range p.Over {
		if text, ok := shape.(scene.Text); ok {
			labels = append(labels, text.Bounds())
		}
	}
	var leaders [][2]scene.Point
	var cards []scene.Shape
	var discs []scene.Box // large enough for a leader to spoil
	for _, n := range nodes {
		if n.Box.W > 16*p.unit {
			discs = append(discs, n.Box)
		}
	}
	// The ends matter most, so they choose first.
	calls = slices.Concat(calls[len(calls)-1:], calls[:len(calls)-1])
	for _, call := range calls {
		dot, size := p.Nodes[call.node].Box, p.cardSize(call.card)
		best, least := scene.Box{}, math.Inf(1)
		for y := area.Y; y+size.H <= area.Max().Y; y += inkCell {
			for x := area.X; x+size.W <= area.Max().X; x += inkCell {
				box := scene.Box{X: x, Y: y, W: size.W, H: size.H}
				leader := [2]scene.Point{dot.Center(), box.Exit(dot.Center())}
				cost := leader[1].Minus(leader[0]).Length() + ink.cost(box.Grown(6))
				if cost >= least || box.Overlaps(dot.Grown(calloutGap)) || slices.ContainsFunc(taken, box.Grown(8).Overlaps) ||
					slices.ContainsFunc(labels, box.Overlaps) {
					continue
				}
				if cost += 400*crossings(box, leader, taken, leaders) + 200*discsCrossed(leader, discs); cost < least {
					best, least = box, cost
				}
			}
		}
		if math.IsInf(least, 1) {
			continue
		}
		end := best.Grown(-4).Exit(dot.Center())
		from := dot.Center().Plus(dot.Center().Heading(end).Times(dot.W / 2))
		taken, leaders = append(taken, best), append(leaders, [2]scene.Point{from, end})
		p.Over = append(p.Over, scene.Segment(from, end, p.theme.paper.Faded(0.7), 3), scene.Segment(from, end, p.theme.ink, 1))
		cards = append(cards, p.cardShapes(call.card, best.Center())...)
	}
	p.Over = append(p.Over, cards...)
}

// crossings counts the leaders and boards that a new pair would run into.
func crossings(box scene.Box, leader [2]scene.Point, boxes []scene.Box, leaders [][2]scene.Point) (count float64) {
	cross := func(a, b [2]scene.Point) bool {
		left := func(l [2]scene.Point, p scene.Point) bool {
			d, q := l[1].Minus(l[0]), p.Minus(l[0])
			return d.X*q.Y < d.Y*q.X
		}
		return left(a, b[0]) != left(a, b[1]) && left(b, a[0]) != left(b, a[1])
	}
	through := func(l [2]scene.Point, b scene.Box) bool {
		return cross(l, [2]scene.Point{b.Min(), b.Max()}) || cross(l, [2]scene.Point{{X: b.X, Y: b.Max().Y}, {X: b.Max().X, Y: b.Y}})
	}
	for i := range boxes {
		if cross(leader, leaders[i]) || through(leader, boxes[i]) || through(leaders[i], box) {
			count++
		}
	}
	return count
}

// discsCrossed counts the discs that a leader runs through, its own among them.
func discsCrossed(leader [2]scene.Point, discs []scene.Box) (count float64) {
	heading, length := leader[0].Heading(leader[1]), leader[1].Minus(leader[0]).Length()
	for _, disc := range discs {
		d := disc.Center().Minus(leader[0])
		if d.Minus(heading.Times(clamp(d.X*heading.X+d.Y*heading.Y, 0, length))).Length() < disc.W/2+2 {
			count++
		}
	}
	return count
}
