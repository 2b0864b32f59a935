package view

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"github.com/slidegraph/slidegraph/internal/atlas"
	"github.com/slidegraph/slidegraph/internal/layout"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/scene"
)

// maxPanels is the most components that the graph view draws.
const maxPanels = 2000

// frameBand is the height of the strip for a frame's label, in sizes of its type.
const frameBand = 1.7

// A panel is one component of the graph view, before it has a place.
type panel struct {
	component int
	size      layout.Size
	// draw adds the states and moves within a box of at least that size.
	draw     func(scene.Box)
	typeSize float64 // of its label
}

// Graph draws every state and move, with each component in a frame of its own.
func Graph(ctx context.Context, a *atlas.Atlas, opts Options) (*scene.Scene, error) {
	if a.Len() > MaxStates {
		return nil, TooManyStates(MaxStates)
	}
	small, usual := fitsAsBoards(a.Len(), a.Puzzle.Board()), ByComponent
	if !small && len(a.Components) == 1 {
		usual = ByDistance
	}
	p, err := newPlot(a, opts, usual)
	if err != nil {
		return nil, err
	}
	var panels []panel
	if small {
		p.Graphviz = opts.Graphviz
		panels, err = p.boardPanels(ctx)
	} else {
		panels, err = p.dotPanels(ctx, shownComponents(a))
	}
	if err != nil {
		return nil, err
	}

	boxes, body := p.arrange(panels)
	summary := fmt.Sprintf("%s and %s in %s. %s",
		plural(a.Len(), "state"), plural(a.Graph.Edges(), "edge"), plural(len(a.Components), "component"), outcome(a))
	origin := p.open("The state graph of", summary, a.Scope, body)
	p.Nodes, p.Edges = make([]scene.Node, 0, a.Len()), make([]scene.Edge, 0, a.Graph.Edges())
	for _, i := range inStateOrder(a, panels) {
		if err := limit.Stopped(ctx); err != nil {
			return nil, err
		}
		boxes[i].X, boxes[i].Y = boxes[i].X+origin.X, boxes[i].Y+origin.Y
		p.frame(panels[i], boxes[i])
	}
	p.explainGraph(len(panels))
	return p.close(), nil
}

// shownComponents returns the start's component, then the largest others.
func shownComponents(a *atlas.Atlas) []int {
	shown := []int{int(a.Component[0])}
	for c := 0; c < len(a.Components) && len(shown) < maxPanels; c++ {
		if c != shown[0] {
			shown = append(shown, c)
		}
	}
	return shown
}

// inStateOrder orders panels so that a node's index is its state's id.
func inStateOrder(a *atlas.Atlas, panels []panel) []int {
	order := make([]int, len(panels))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(i, j int) int {
		return cmp.Compare(a.Components[panels[i].component].Lo, a.Components[panels[j].component].Lo)
	})
	return order
}

// arrange packs the panels, each with room for its label.
func (p *plot) arrange(panels []panel) ([]scene.Box, layout.Size) {
	area := 0.0
	for _, panel := range panels {
		area += panel.size.W * panel.size.H
	}
	p.suit(layout.Size{W: math.Sqrt(area * 1.6)})
	// Sizes are whole numbers of the smallest, so that many small frames line up.
	sizes, least := make([]layout.Size, len(panels)), layout.Size{W: math.Inf(1)}
	for i, panel := range panels {
		gap := p.frameGap(panel)
		sizes[i] = layout.Size{W: math.Ceil(panel.size.W + gap), H: math.Ceil(panel.size.H + frameBand*p.frameType(panel) + gap)}
		if sizes[i].W < least.W {
			least = sizes[i]
		}
	}
	if least.W*least.H < area/200 {
		for i, size := range sizes {
			sizes[i] = layout.Size{W: least.W * math.Ceil(size.W/least.W), H: least.H * math.Ceil(size.H/least.H)}
		}
	}
	corners, body := layout.Pack(sizes, 0, 1.8)
	// Long frames stack into a tower, where two abreast would be larger on a slide.
	if wideCorners, wide := layout.Pack(sizes, 0, 3.5); max(wide.W/2.2, wide.H) < max(body.W/2.2, body.H) {
		corners, body = wideCorners, wide
	}
	boxes := make([]scene.Box, len(panels))
	for i, corner := range corners {
		boxes[i] = scene.Box{X: corner.X, Y: corner.Y, W: sizes[i].W, H: sizes[i].H}.Grown(-p.frameGap(panels[i]) / 2)
		panels[i].typeSize = p.frameType(panels[i])
	}
	// The outer frames line up with the heading.
	outer := p.frameGap(panels[0])
	for i := range boxes {
		boxes[i].X, boxes[i].Y = boxes[i].X-outer/2, boxes[i].Y-outer/2
	}
	body = layout.Size{W: body.W - outer, H: body.H - outer}
	p.suit(body)
	return boxes, body
}

func (p *plot) frameGap(panel panel) float64 { return min(10*p.unit, 1+panel.size.W/30) }

// frameType returns the size of a panel's label.
func (p *plot) frameType(panel panel) float64 {
	return min(14*p.unit, math.Sqrt(panel.size.W*panel.size.H)/4.5+1)
}

func (p *plot) frame(panel panel, box scene.Box) {
	color := p.theme.component(panel.component)
	if p.palette.values != nil {
		color = p.theme.tint(p.theme.muted, 0.7)
	}
	p.panel(box, color)

	band, states := frameBand*panel.typeSize, p.atlas.Components[panel.component].Len()
	label := scene.Text{At: scene.Pt(box.X+0.45*band, box.Y+0.62*band), Size: panel.typeSize, Bold: true, Color: color.Mix(p.theme.ink, 0.3)}
	room := box.W - 0.9*band
	for _, label.String = range []string{
		fmt.Sprintf("Component %d: %s", panel.component, plural(states, "state")), plural(states, "state"), grouped(states),
	} {
		if label.Width() <= room {
			break
		}
	}
	label = label.Fitted(room, 0)
	p.draw(label)

	first := len(p.Nodes)
	panel.draw(scene.Box{X: box.X, Y: box.Y + band, W: box.W, H: box.H - band})
	p.Frames = append(p.Frames, scene.Frame{Box: box, Lo: first, Hi: len(p.Nodes), Color: color, Label: label})
}

// addMoves draws every move within a component.
func (p *plot) addMoves(component int, s stroke) {
	span := p.atlas.Components[component]
	for v := int32(span.Lo); v < int32(span.Hi); v++ {
		for _, u := range p.atlas.Graph.Neighbors(v) {
			if v < u {
				p.addMove(v, u, s, nil)
			}
		}
	}
}

func (p *plot) explainGraph(panels int) {
	a := p.atlas
	p.explain()
	if len(a.Components) > 1 {
		p.note("Each frame holds a component and gives its number of states: no moves lead from one to another.")
	}
	if p.drawn.dots {
		note := "Each dot is a state. Boards are left out, but for those called out."
		if panels > 1 {
			note += " Components are not drawn to one scale."
		}
		p.note(note)
	}
	if left := len(a.Components) - panels; left > 0 {
		p.note(fmt.Sprintf("Left out: the smallest %s, with %s. The components view counts them by size.",
			plural(left, "component"), plural(a.Len()-len(p.Nodes), "state")))
	} else if !p.drawn.dots {
		p.note("Every state and every move in scope is drawn.")
	}
}
