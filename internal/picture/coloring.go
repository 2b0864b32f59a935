package picture

import (
	"math"
	"slices"

	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/internal/picture/scene"
)

// A Coloring says what the colour of a state shows. The zero value leaves it to the view.
type Coloring string

// The colourings.
const (
	ByComponent Coloring = "component"
	ByDistance  Coloring = "distance"
	ByToGoal    Coloring = "to-goal"
)

// rampSteps is the most colours of a scale. States of one colour share a style.
const rampSteps = 48

// stateColors colour states by a [Coloring].
type stateColors struct {
	theme    *theme
	graph    *graph.Graph
	coloring Coloring
	values   []int32 // by state, for a scale; nil to colour by component
	most     int32
}

func newStateColors(t *theme, g *graph.Graph, coloring Coloring) (stateColors, error) {
	p := stateColors{theme: t, graph: g, coloring: coloring}
	switch coloring {
	case ByComponent:
		return p, nil
	case ByDistance:
		p.values = g.Distance
	case ByToGoal:
		if !hasGoal(g.Puzzle) {
			return p, hint.With(invalid("colouring by distance to the goal needs a goal, and this board has no usual one"),
				hint.Try(hint.Goal, ""))
		}
		p.values = g.ToGoal
	default:
		return p, invalid("unknown colouring %q; choose component, distance or to-goal", coloring)
	}
	p.most = slices.Max(p.values)
	return p, nil
}

func (p stateColors) color(v int32) scene.Color {
	switch {
	case p.values == nil:
		return p.theme.component(int(p.graph.Component[v]))
	case p.values[v] < 0:
		return p.theme.tint(p.theme.muted, 0.5)
	default:
		steps := float64(max(1, min(p.most, rampSteps-1)))
		return p.theme.shade(math.Round(steps*float64(p.values[v])/float64(max(1, p.most))) / steps)
	}
}

// explainScale adds the scale to the legend, and grey if some state drawn has no value.
func (p stateColors) explainScale(page *page, grey bool) {
	measure, none := "moves from the start", "out of reach"
	if p.coloring == ByToGoal {
		measure, none = "moves to the nearest goal", "cannot reach a goal"
	}
	if p.most >= 0 {
		page.keyScale(measure, p.most)
	}
	if grey {
		page.keyDot(none, p.theme.tint(p.theme.muted, 0.5), false)
	}
}
