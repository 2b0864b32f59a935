package view

import (
	"context"
	"math"

	"github.com/slidegraph/slidegraph/internal/layout"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/scene"
)

const (
	// mainArea is about that of the start's component, in square pixels.
	mainArea = 1100 * 700
	// leastArea leaves a component room for its label.
	leastArea = 26 * 17
	// fewStates are drawn as boards even where the other components are dots.
	fewStates = 150
	// sceneBytes is about what a node or an edge takes, with its place in a layer.
	sceneBytes = 80
)

// dotPanels lays out a large graph: the start's component large, with boards
// called out along the path, and the others by their sizes.
func (p *plot) dotPanels(ctx context.Context, components []int) ([]panel, error) {
	a := p.atlas
	panels := make([]panel, len(components))
	// The others share at most as much room as the first has.
	weight := func(c int) float64 { return math.Pow(float64(a.Components[c].Len()), 0.8) }
	total := 0.0
	for _, c := range components[1:] {
		total += weight(c)
	}
	total = max(total, 1.5*weight(components[0]))
	for i, c := range components {
		points, err := layout.Stress(ctx, a.Part(c), 2)
		switch {
		case err != nil:
		case i > 0:
			panels[i] = p.sidePanel(c, points, max(leastArea, mainArea*weight(c)/total))
		case len(points) <= fewStates && fitsAsBoards(len(points), p.puzzle.Board()):
			panels[i], err = p.boardPanel(ctx, c, points, p.cellSide(len(points)))
		default:
			panels[i] = p.mainPanel(c, points)
		}
		if err != nil {
			return nil, err
		}
	}
	return panels, limit.Reserve(ctx, sceneBytes*int64(a.Len()+a.Graph.Edges()))
}

func (p *plot) sidePanel(component int, points []layout.Point, area float64) panel {
	size := layout.Size{W: math.Sqrt(area * 1.5), H: math.Sqrt(area / 1.5)}
	return panel{component, size, func(box scene.Box) {
		p.addCloud(component, points, box.Grown(-min(16, size.H/5)))
	}}
}

func (p *plot) mainPanel(component int, points []layout.Point) panel {
	end := -1
	if path := p.atlas.Path; len(path) > 1 {
		end = int(path[len(path)-1])
	}
	// Turning would spoil the mirror symmetry that the layout's own axes show.
	layout.Face(points, 0, max(end, 0))
	lo, hi := layout.Bounds(points)
	aspect := clamp((hi.X-lo.X)/(hi.Y-lo.Y+1e-9), 1, 2.4)
	calls := p.pathCallouts()
	room := p.cardSize(calls[0].card)
	size := layout.Size{W: math.Sqrt(mainArea*aspect) + 1.6*room.W, H: math.Sqrt(mainArea/aspect) + 0.8*room.H}
	return panel{component, size, func(box scene.Box) {
		first := len(p.Nodes)
		p.addCloud(component, points, scene.Around(box.Center(), box.W-1.6*room.W, box.H-0.8*room.H))
		p.callOut(calls, p.Nodes[first:], box.Grown(-8))
	}}
}

// pathCallouts returns the start and states spread evenly along the path.
func (p *plot) pathCallouts() []callout {
	states := []int32{0}
	if p.atlas.Path != nil {
		states = sampled(p.atlas.Path, maxCallouts)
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
	place, scale := fit(points, box)
	radius := dotRadius(len(points), scale, box)
	lo := int32(p.atlas.Components[component].Lo)
	for i, point := range points {
		p.addDot(lo+int32(i), place(point), radius)
	}
	p.addMoves(component, p.dotStroke(radius))
}

// fit returns the map that centres points in a box as large as they go, and its scale.
func fit(points []layout.Point, box scene.Box) (place func(layout.Point) scene.Point, scale float64) {
	lo, hi := layout.Bounds(points)
	scale = min(box.W/max(hi.X-lo.X, 1.5), box.H/max(hi.Y-lo.Y, 1e-9))
	middle := flat(lo).Mix(flat(hi), 0.5)
	return func(p layout.Point) scene.Point { return flat(p).Minus(middle).Times(scale).Plus(box.Center()) }, scale
}

// dotRadius suits so many dots in a box, with edges about scale long.
func dotRadius(dots int, scale float64, box scene.Box) float64 {
	return clamp(min(0.16*math.Sqrt(box.W*box.H/float64(dots)), 0.25*scale), 0.45, 5)
}
