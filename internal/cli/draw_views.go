package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/picture"
	"github.com/slidegraph/slidegraph/internal/picture/scene"
	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

// A drawView is a value of --view. Its draw works out just what the view needs.
type drawView struct {
	name, summary string
	formats       []string
	colored       bool // it takes --color
	draw          func(*drawing, context.Context) (*scene.Scene, error)
}

func drawViews() []drawView {
	graph, still := []string{"svg", "png", "dot"}, []string{"svg", "png"}
	return []drawView{
		{"graph", "every state and move, with the components and an optimal path", graph, true, (*drawing).graph},
		{"layers", "breadth-first layers from the start; --depth works on any puzzle", graph, true, (*drawing).layers},
		{"path", "the solution as a strip of boards, or with --all-paths every one", graph, false, (*drawing).path},
		{"components", "each size of component once, with its count and diameter", still, false, (*drawing).components},
		{"regions", "the overview: states merge while the goal's pieces stand still", graph, true, (*drawing).regions},
		{"histogram", "states by distance from the start", still, false, (*drawing).histogram},
		{"animation", "the solution playing, as SVG or GIF", []string{"svg", "gif"}, false, (*drawing).animation},
	}
}

func drawViewNames() (names []string) {
	for _, v := range drawViews() {
		names = append(names, v.name)
	}
	return names
}

func drawViewList() string {
	var lines []string
	for _, v := range drawViews() {
		lines = append(lines, fmt.Sprintf("  %-12s%s", v.name, v.summary))
	}
	return strings.Join(lines, "\n")
}

// A drawing is one picture being made.
type drawing struct {
	puzzle   *puzzle.Puzzle
	options  stategraph.Options
	look     picture.Options
	allPaths bool
	scope    stategraph.Scope // that the picture turned out to have
}

// atlas builds the graph, and gives up as soon as it is too large for the gate.
func (d *drawing) atlas(ctx context.Context, usual stategraph.Scope, gate func(scope string) limit.Gate) (*graph.Graph, error) {
	opts := d.options
	opts.Scope = cmp.Or(opts.Scope, usual)
	g, err := stategraph.Build(limit.WithGate(ctx, gate(string(opts.Scope))), d.puzzle, opts)
	if err != nil {
		return nil, err
	}
	var steps []puzzle.Step
	if solution := g.Solution(); solution != nil {
		steps = solution.Steps
	}
	d.scope = g.Scope()
	return graph.New(ctx, g, string(d.scope), steps)
}

func (d *drawing) solution(ctx context.Context) (picture.Solution, error) {
	if err := notation.RequireGoal(d.puzzle); err != nil {
		return picture.Solution{}, err
	}
	s, err := stategraph.Solve(ctx, d.puzzle, d.options)
	if err != nil {
		return picture.Solution{}, err
	}
	d.scope = stategraph.Reachable
	return picture.Solution{Solvable: s.Solvable, Steps: s.Steps, Reason: s.Reason}, nil
}

func (d *drawing) graph(ctx context.Context) (*scene.Scene, error) {
	a, err := d.atlas(ctx, "", picture.Gate)
	if err != nil {
		return nil, err
	}
	return picture.Graph(ctx, a, d.look)
}

func (d *drawing) layers(ctx context.Context) (*scene.Scene, error) {
	gate := picture.Gate
	if d.options.Depth > 0 {
		gate = picture.DepthGate
	}
	a, err := d.atlas(ctx, stategraph.Reachable, gate)
	if err != nil {
		return nil, err
	}
	if d.options.Depth > 0 && slices.Contains(a.Goal, true) { // --depth reaches a goal
		s, err := d.solution(ctx)
		if err != nil {
			return nil, err
		}
		a = a.WithSolution(s.Steps)
	}
	return picture.Layers(ctx, a, d.options.Depth, d.look)
}

func (d *drawing) path(ctx context.Context) (*scene.Scene, error) {
	s, err := d.solution(ctx)
	if err != nil {
		return nil, err
	}
	if !d.allPaths || len(s.Steps) == 0 {
		return picture.Path(ctx, d.puzzle, s, d.look)
	}
	// No optimal solution leaves the states within that many moves.
	d.options.Depth = len(s.Steps)
	a, err := d.atlas(ctx, stategraph.Reachable, picture.AllPathsGate)
	if err != nil {
		return nil, err
	}
	return picture.AllPaths(a, s, d.look)
}

func (d *drawing) components(ctx context.Context) (*scene.Scene, error) {
	a, err := d.atlas(ctx, "", picture.SummaryGate)
	if err != nil {
		return nil, err
	}
	return picture.Components(ctx, a, d.diameter, d.look)
}

// diameter returns that of a position's component.
func (d *drawing) diameter(ctx context.Context, b puzzle.Board) (int, error) {
	opts := puzzle.Options{Rules: d.puzzle.Rules(), Metric: d.puzzle.Metric()}
	if pattern, ok := d.puzzle.Pattern(); ok {
		opts.Goal = puzzle.Match(pattern)
	}
	p, err := puzzle.New(b, opts)
	if err != nil {
		return 0, err
	}
	stats, err := stategraph.Analyze(ctx, p, stategraph.Options{Scope: stategraph.Reachable})
	if err != nil {
		return 0, err
	}
	return *stats.Diameter, nil
}

func (d *drawing) regions(ctx context.Context) (*scene.Scene, error) {
	a, err := d.atlas(ctx, stategraph.Reachable, picture.SummaryGate)
	if err != nil {
		return nil, err
	}
	return picture.Regions(ctx, a, d.look)
}

func (d *drawing) histogram(ctx context.Context) (*scene.Scene, error) {
	d.scope = stategraph.Reachable
	stats, err := stategraph.Analyze(ctx, d.puzzle, stategraph.Options{Scope: d.scope, NoDiameter: true})
	if err != nil {
		return nil, err
	}
	moves := -1
	if stats.Start.Moves != nil {
		moves = *stats.Start.Moves
	}
	return picture.Histogram(d.puzzle, stats.Start.Layers, moves, d.look), nil
}

func (d *drawing) animation(ctx context.Context) (*scene.Scene, error) {
	s, err := d.solution(ctx)
	if err != nil {
		return nil, err
	}
	return picture.Animation(d.puzzle, s, d.look)
}
