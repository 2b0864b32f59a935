package view

import (
	"context"

	"github.com/slidegraph/slidegraph/internal/csr"
	"github.com/slidegraph/slidegraph/internal/layout"
	"github.com/slidegraph/slidegraph/internal/scene"
)

// pathZoom is how much larger the boards that stand out are, in the graph view.
const pathZoom = 1.2

// boardPanels lays out a small graph, with a board for each state.
func (p *plot) boardPanels(ctx context.Context) ([]panel, error) {
	a := p.atlas
	var points []layout.Point
	var err error
	if p.Graphviz != nil {
		if points, err = neato(ctx, p.Graphviz, a.Graph); err != nil {
			return nil, err
		}
	}
	var panels []panel
	uniform := map[int]layout.Size{}
	for _, c := range shownComponents(a) {
		span := a.Components[c]
		var own []layout.Point
		if points != nil {
			own = points[span.Lo:span.Hi]
		} else if own, err = layout.Stress(ctx, a.Part(c), 2); err != nil {
			return nil, err
		}
		panel, err := p.boardPanel(ctx, c, own, p.cellSide(a.Len()))
		if err != nil {
			return nil, err
		}
		panels = append(panels, panel)
		size := uniform[span.Len()]
		uniform[span.Len()] = layout.Size{W: max(size.W, panel.size.W), H: max(size.H, panel.size.H)}
	}
	for i, panel := range panels {
		panels[i].size = uniform[a.Components[panel.component].Len()]
	}
	return panels, nil
}

func (p *plot) boardPanel(ctx context.Context, component int, points []layout.Point, side float64) (panel, error) {
	lo := int32(p.atlas.Components[component].Lo)
	cards := make([]card, len(points))
	for i := range cards {
		cards[i] = p.card(lo+int32(i), side, pathZoom)
	}
	end := -1
	if lo == 0 && len(p.atlas.Path) > 1 {
		end = int(p.atlas.Path[len(p.atlas.Path)-1])
	}
	orient(points, end)
	sizes := make([]layout.Size, len(cards))
	for i, c := range cards {
		sizes[i] = p.cardSize(c)
	}
	stroke := cardStroke(card{side: side}, p.page)
	extent, err := spread(ctx, p.atlas.Part(component), points, sizes, 1.3*stroke.head)
	extent = extent.Grown(side)
	return panel{component, layout.Size{W: extent.W, H: extent.H}, func(box scene.Box) {
		shift := box.Center().Minus(extent.Center())
		for i, c := range cards {
			p.addCard(lo+int32(i), c, flat(points[i]).Plus(shift))
		}
		p.addMoves(component, stroke)
	}}, err
}

// orient turns a layout to lie wide, with node 0 to the left of node end, if
// that is not negative, and level with it where that costs little height.
func orient(points []layout.Point, end int) {
	height := func() float64 {
		lo, hi := layout.Bounds(points)
		return hi.Y - lo.Y
	}
	layout.Align(points)
	if end < 0 {
		layout.Face(points, 0, len(points)-1)
		return
	}
	least := height()
	if layout.Turn(points, 0, end); height() > 1.15*least {
		layout.Align(points)
		layout.Face(points, 0, end)
	}
}

// spread moves points until boxes around them keep apart, and returns the extent of the boxes.
func spread(ctx context.Context, g *csr.Graph, points []layout.Point, sizes []layout.Size, gap float64) (scene.Box, error) {
	if err := layout.Separate(ctx, g, points, sizes, gap); err != nil {
		return scene.Box{}, err
	}
	extent := scene.Around(flat(points[0]), 0, 0)
	for i, size := range sizes {
		extent = extent.Union(scene.Around(flat(points[i]), size.W, size.H))
	}
	return extent, nil
}

func flat(p layout.Point) scene.Point { return scene.Pt(p.X, p.Y) }
