package picture

import (
	"context"
	"math"

	"github.com/slidegraph/slidegraph/internal/picture/layout"
	"github.com/slidegraph/slidegraph/internal/picture/scene"
)

const (
	// mainArea is about that of the start's component, in square pixels.
	mainArea = 1100 * 700
	// leastArea leaves a component room for its label.
	leastArea = 26 * 17
	// fewStates are drawn as boards even where the other components are dots.
	fewStates = 150
)

// dotPanels lays out a large graph: the start's component large, with boards
// called out along the path, and the others by their sizes.
func (p *plot) dotPanels(ctx context.Context, components []int) ([]panel, error) {
	a := p.graph
	panels := make([]panel, len(components))
	// The others share at most as much room as the first has.
	weight := func(c int) float64 { return math.Pow(float64(a.Components[c].Len()), 0.8) }
	total := 0.0
	for _, c := range components[1:] {
		total += weight(c)
	}
	total = max(total, weight(components[0]))
	for i, c := range components {
		points, err := layout.Place(ctx, a.Part(c), layout.Stress, 2)
		switch {
		case err != nil:
		case i > 0:
			area := mainArea * weight(c) / total
			if area < 2.5*leastArea {
				area = leastArea
			}
			size := layout.Size{W: math.Sqrt(area * 1.5), H: math.Sqrt(area / 1.5)}
			if area > 0.9*mainArea {
				size = panels[0].size
			}
			panels[i] = p.sidePanel(c, points, size)
		case len(points) <= fewStates && fitsAsBoards(len(points), p.puzzle.Board()):
			panels[i], err = p.boardPanel(ctx, c, points, p.cellSide(len(points)))
		default:
			panels[i] = p.mainPanel(c, points)
		}
		if err != nil {
			return nil, err
		}
	}
	return panels, nil
}

func (p *plot) sidePanel(component int, points []layout.Point, size layout.Size) panel {
	return panel{component: component, size: size, draw: func(box scene.Box) {
		p.addCloud(component, points, box.Grown(-min(16, box.H/6)))
	}}
}

func (p *plot) mainPanel(component int, points []layout.Point) panel {
	end := -1
	if path := p.graph.Path; len(path) > 1 {
		end = int(path[len(path)-1])
	}
	// Turning would spoil the mirror symmetry that the layout's own axes show.
	layout.Face(points, 0, max(end, 0))
	lo, hi := layout.Bounds(points)
	aspect := clamp((hi.X-lo.X)/(hi.Y-lo.Y+1e-9), 1, 2.4)
	calls := p.pathCallouts()
	room := p.cardSize(calls[0].card)
	size := layout.Size{W: math.Sqrt(mainArea*aspect) + 1.6*room.W, H: math.Sqrt(mainArea/aspect) + 0.8*room.H}
	if len(p.graph.Components) == 1 {
		size.W = max(size.W, 1.5*size.H) // a slide's shape, with the sides free for boards
	}
	return panel{component: component, size: size, draw: func(box scene.Box) {
		firstNode, firstEdge := len(p.Nodes), len(p.Edges)
		p.addCloud(component, points, scene.Around(box.Center(), box.W-1.6*room.W, box.H-0.8*room.H))
		p.callOut(calls, p.Nodes[firstNode:], p.Edges[firstEdge:], box.Grown(-8))
	}}
}

// pathCallouts returns the start and states spread evenly along the path.
func (p *plot) pathCallouts() []callout {
	states := []int32{0}
	if p.graph.Path != nil {
		states = sampled(p.graph.Path, maxCallouts)
	}
	var calls []callout
	for _, v := range states {
		c := p.card(v, p.calloutSide(), 1)
		c.labels = allLabels
		calls = append(calls, callout{int(v), c})
	}
	return calls
}

// addCloud draws a component as dots that fill a box.
func (p *plot) addCloud(component int, points []layout.Point, box scene.Box) {
	c := newCloud(p.graph.Part(component), points, box)
	lo := int32(p.graph.Components[component].Lo)
	for i, center := range c.centers {
		p.addDot(lo+int32(i), center, c.radius)
	}
	stroke := p.dotStroke(c.radius)
	stroke.pen, stroke.opacity = c.pen, c.opacity
	p.addMoves(component, stroke)
}
