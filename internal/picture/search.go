package picture

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/picture/layout"
	"github.com/slidegraph/slidegraph/internal/picture/scene"
	"github.com/slidegraph/slidegraph/internal/spell"
	"github.com/slidegraph/slidegraph/internal/textbook"
	"github.com/slidegraph/slidegraph/puzzle"
)

// A searchPage shows what a search explored. Each part is an actor that enters
// when the search gets to it, and a still picture is the last frame.
type searchPage struct {
	*page
	trace  *textbook.Trace
	visits []visit
	ranks  []int // the numbers of the expansions that are shown, rising
}

// A visit is a board on the page, and what the search did with it.
type visit struct {
	card   card
	box    scene.Box
	node   int           // in the trace, or -1 if the search never came to it
	found  int           // the expansion at which it joins the frontier
	shapes []scene.Shape // that enter with it, under every board
	costs  string        // g, h and f, if they are shown
}

// drawSearch draws a search over the whole graph if that is small, and else as a tree.
func drawSearch(ctx context.Context, subject Subject, opts Options) (*scene.Scene, error) {
	s := &searchPage{page: newPage(subject.Puzzle, opts), trace: subject.Search}
	var arrow func(from, to scene.Box) []scene.Shape
	if g := subject.Graph; g != nil && fitsAsBoards(g.Len(), g.Puzzle.Board()) {
		var err error
		if arrow, err = s.placeOnGraph(ctx, g, opts); err != nil {
			return nil, err
		}
	} else {
		arrow = s.placeAsTree()
	}
	s.perform(arrow)
	s.explainSearch()
	if !opts.Animate {
		for _, actor := range s.Actors {
			if actor.Leave == s.Seconds {
				s.draw(actor.Shapes...)
			}
		}
		s.Actors, s.Seconds = nil, 0
	}
	return s.close(), nil
}

func (s *searchPage) openSearch(body layout.Size) scene.Point {
	w := s.trace.Work
	result := "It found a solution of " + spell.Plural(w.Moves, "move") + "."
	switch {
	case w.Stopped != nil:
		result = "It was stopped there, at its limit."
	case w.Moves < 0:
		result = "It ran out of states: the board is unsolvable."
	case !w.Algorithm.Optimal:
		result += " There may be a shorter one."
	}
	summary := fmt.Sprintf("%s expanded and %s generated. %s", spell.Plural(w.Expanded, "state"), spell.Count(w.Generated), result)
	s.setUnit(body)
	return s.open(w.Algorithm.Title+" on", summary, graph.Reachable, body)
}

// placeOnGraph puts the states where the graph view has them, and draws every move.
func (s *searchPage) placeOnGraph(ctx context.Context, g *graph.Graph, opts Options) (func(from, to scene.Box) []scene.Shape, error) {
	p, err := newPlot(ctx, g, opts, ByComponent)
	if err != nil {
		return nil, err
	}
	p.Graphviz, p.layout = opts.Graphviz, layout.Stress
	panels, err := p.boardPanels(ctx, false)
	if err != nil {
		return nil, err
	}
	body := panels[0].size
	origin := s.openSearch(body)
	panels[0].draw(scene.Box{X: origin.X, Y: origin.Y, W: body.W, H: body.H})

	side := s.cellSide(g.Len())
	for v, n := range p.Nodes {
		c := s.searchCard(p.board(int32(v)), side, v == 0, g.Goal[v])
		size := s.cardSize(c)
		s.visits = append(s.visits, visit{card: c, box: scene.Around(n.Box.Center(), size.W, size.H), node: -1})
	}
	for i, n := range s.trace.Nodes {
		// Of a state that IDA* came to more than once, the first expansion is shown.
		if v, ok := g.Find(s.trace.Board(i)); ok {
			if old := s.visits[v].node; old < 0 || slices.Contains(s.trace.Path, i) || s.trace.Nodes[old].Order == 0 && n.Order > 0 && !slices.Contains(s.trace.Path, old) {
				s.visits[v].node, s.visits[v].found = i, n.Found
			}
		}
	}
	stroke := s.cardStroke(side)
	for _, e := range p.Edges {
		s.draw(scene.Segment(p.Nodes[e.From].Box.Center(), p.Nodes[e.To].Box.Center(), s.theme.tint(s.theme.muted, 0.4), stroke.pen))
	}
	s.note("Every state that the start can reach is drawn; the pale ones were never generated.")
	return func(from, to scene.Box) []scene.Shape {
		return scene.Arrow([]scene.Point{from.Center(), to.Exit(from.Center())}, s.theme.pathLine, 1.2*stroke.pathPen, stroke.head)
	}, nil
}

func (s *searchPage) searchCard(b puzzle.Board, side float64, start, goal bool) card {
	c := card{board: b, side: side, labels: stateLabels, bold: true}
	c.color, c.tag = role{start: start, goal: goal, step: -1}.mark(s.theme)
	return c
}

// after returns the time at which an expansion is done.
func (s *searchPage) after(order int) float64 {
	if order == 0 {
		return 0
	}
	rank, _ := slices.BinarySearch(s.ranks, order)
	return openingPause + float64(rank)*clamp(10/float64(len(s.ranks)), 0.04, 0.8)
}

// perform adds the actors, from the lowest up.
func (s *searchPage) perform(arrow func(from, to scene.Box) []scene.Shape) {
	boxes := map[int]scene.Box{}
	for _, v := range s.visits {
		if boxes[v.node] = v.box; v.node >= 0 && s.trace.Nodes[v.node].Order > 0 {
			s.ranks = append(s.ranks, s.trace.Nodes[v.node].Order)
		}
	}
	slices.Sort(s.ranks)
	end := s.after(math.MaxInt)
	s.Seconds = end + 1.5*closingPause
	for _, v := range s.visits {
		s.enter(s.after(v.found), v.shapes...)
	}
	path := s.trace.Path
	if slices.ContainsFunc(path, func(node int) bool { return boxes[node] == scene.Box{} }) {
		path = nil
	}
	for i := 1; i < len(path); i++ {
		s.enter(end, arrow(boxes[path[i-1]], boxes[path[i]])...)
	}
	if len(path) > 1 {
		s.keyPath("the solution found", true)
	}
	for _, v := range s.visits {
		s.performVisit(v, slices.Contains(path, v.node), end)
	}
	for _, v := range s.visits {
		if v.node >= 0 && s.trace.Nodes[v.node].Order > 0 {
			order := s.trace.Nodes[v.node].Order
			s.enter(s.after(order), s.orderBadge(order, v)...)
		}
	}
}

func (s *searchPage) enter(seconds float64, shapes ...scene.Shape) {
	if shapes != nil {
		s.Actors = append(s.Actors, scene.Actor{Shapes: shapes, Enter: seconds, Leave: s.Seconds})
	}
}

// performVisit draws a board on a mount whose colour changes as the search goes on.
func (s *searchPage) performVisit(v visit, onPath bool, end float64) {
	size := s.cardSize(v.card)
	node := s.cardNode(v.card, scene.Pt(v.box.Center().X, v.box.Max().Y-size.H/2), "")
	mount := func(color scene.Color) scene.Shape {
		return scene.Rect{Box: v.box, Radius: node.Card.Radius, Fill: color}
	}
	art, found, enters := node.Card.Art, s.after(v.found), 0.0
	if v.costs != "" { // in a tree, a board is not there until it is found
		art, enters = append(art, s.costShapes(v)...), found
	}
	if v.card.tag != "" {
		s.enter(enters, append([]scene.Shape{mount(v.card.color)}, art...)...)
		return
	}
	if v.node >= 0 {
		n := s.trace.Nodes[v.node]
		s.enter(found, mount(s.frontierColor()))
		if n.Order > 0 {
			s.enter(s.after(n.Order), mount(s.expandedColor(n.Backward)))
		}
	}
	if onPath {
		s.enter(end, mount(s.theme.path))
	}
	if v.costs != "" {
		s.enter(found, art...)
		return
	}
	rim, _ := s.mountSizes(v.card)
	tray := scene.Rect{Box: v.box.Grown(-rim), Radius: node.Card.Radius - rim, Fill: s.theme.paper.Faded(0.65), Stroke: s.theme.rule, Pen: rim / 3}
	s.enter(0, art...)
	if v.node < 0 {
		found = s.Seconds
	}
	if found > 0 {
		s.Actors = append(s.Actors, scene.Actor{Shapes: []scene.Shape{tray}, Leave: found})
	}
}

func (s *searchPage) frontierColor() scene.Color { return s.theme.component(1) }

func (s *searchPage) expandedColor(backward bool) scene.Color {
	if backward {
		return s.theme.component(4)
	}
	return s.theme.component(0)
}

// orderBadge numbers an expansion, on the top left corner of its board.
func (s *searchPage) orderBadge(order int, v visit) []scene.Shape {
	_, size := s.mountSizes(v.card)
	text := s.heading(strconv.Itoa(order), scene.Point{}, scene.Middle, 0.9*size)
	box := scene.Around(v.box.Min(), max(text.Width()+0.5*size, 1.25*size), 1.25*size)
	box.X, box.Y = v.box.X-0.4*size, box.Y-0.25*size
	text.At = box.Center()
	return []scene.Shape{scene.Rect{Box: box, Radius: box.H / 2, Fill: s.theme.paper, Stroke: s.theme.muted, Pen: size / 14}, text}
}

func (s *searchPage) explainSearch() {
	s.keyCard("expanded, in the order numbered", s.expandedColor(false))
	if slices.ContainsFunc(s.trace.Nodes, func(n textbook.Node) bool { return n.Backward && n.Order > 0 }) {
		s.keyCard("expanded from the goal", s.expandedColor(true))
	}
	s.keyCard("generated, not expanded", s.frontierColor())
	if s.trace.Nodes[0].Order > 1 {
		s.note(fmt.Sprintf("Only the last round is shown; the rounds before it expanded %s.", spell.Plural(s.trace.Nodes[0].Order-1, "state")))
	}
	s.noteHiddenLabels()
}
