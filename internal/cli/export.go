package cli

import (
	"context"
	"flag"
	"io"
	"runtime"
	"slices"
	"strings"

	"github.com/slidegraph/slidegraph/internal/picture/layout"
	"github.com/slidegraph/slidegraph/internal/spell"
	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

func exportCommand() command {
	return command{
		name:     "export",
		operands: "[BOARD] -o FILE [flags]",
		summary:  "Write the graph as GraphML, GEXF, CSV or node-link JSON",
		about: "Writes the state graph for networkx, Gephi, D3 or a spreadsheet. Nodes carry\n" +
			"board, component, distance, to_goal, goal and on_path; --with adds more.",
		examples: []string{
			"slidegraph export --preset klotski -o klotski.graphml",
			"slidegraph export '*.A/**B' -o edges.csv --nodes states.csv",
			"slidegraph export '*.A/**B' -o - --format json",
			"slidegraph export --preset pennant --with moves,layout,measures -o pennant.gexf",
			"slidegraph export --preset 15-puzzle --depth 6 -o near.graphml",
		},
		board: true,
		setup: func(flags *flag.FlagSet) action {
			e := &exportFlags{
				flags:  flags,
				out:    outputFlags(flags, "", "graphml", "gexf", "csv", "json"),
				nodes:  flags.String("nodes", "", "with a CSV of edges, write the states as CSV to `FILE`"),
				depth:  flags.Int("depth", 0, "keep just the states within `N` moves of the board"),
				layout: choiceFlag(flags, "layout", "", "how --with layout places states", layout.Names()...),
				with:   choices{among: []string{"moves", "layout", "measures", "type"}},
			}
			flags.Var(&e.with, "with", "add a `LIST` of moves, layout, measures and type (a CSV column for Gephi)")
			return e.run
		},
	}
}

type exportFlags struct {
	flags         *flag.FlagSet
	out           output
	nodes, layout *string
	depth         *int
	with          choices
}

func (e *exportFlags) check(s *session, path, format string) error {
	switch {
	case given(e.flags, "depth") && *e.depth < 1:
		return usagef("--depth is a number of moves, 1 or more")
	case *e.depth > 0 && s.shared.scope == string(stategraph.All):
		return usagef("--depth keeps states near the board, so it cannot go with --scope all")
	case *e.layout != "" && !e.with.has("layout"):
		return usagef("--layout goes with --with layout")
	case *e.nodes != "":
		return s.checkNodesTarget(*e.nodes, path, format)
	}
	return nil
}

// build returns the graph with all that the files are to hold.
func (e *exportFlags) build(ctx context.Context, s *session, p *puzzle.Puzzle, format string) (*stategraph.Graph, error) {
	opts := s.options()
	opts.Depth = *e.depth
	g, err := stategraph.Build(ctx, p, opts)
	if err != nil || e.with.chosen == nil {
		return g, err
	}
	extras := stategraph.Extras{
		Moves: e.with.has("moves"), Positions: e.with.has("layout"), Measures: e.with.has("measures"), Type: e.with.has("type"),
		Layout: *e.layout,
	}
	if format == "csv" && *e.nodes == "" && (extras.Positions || extras.Measures) {
		s.warn("layout and measures belong to states, which a CSV of edges lacks; add --nodes FILE")
		extras.Positions, extras.Measures = false, false
	}
	if extras.Measures && opts.Depth > 0 {
		s.note("the measures are those of the states within --depth, not of the whole graph")
	}
	if g, err = g.With(ctx, extras); g == nil || err == nil {
		return g, err
	}
	for reason := range strings.SplitSeq(err.Error(), "\n") { // a line for each measure
		s.warn("left out: " + reason)
	}
	return g, nil
}

func (e *exportFlags) run(ctx context.Context, s *session) error {
	path, format, err := e.out.resolve(s)
	if err == nil {
		err = e.check(s, path, format)
	}
	if err != nil {
		return err
	}
	p, err := s.readPuzzle(ctx)
	if err != nil {
		return err
	}
	g, err := e.build(ctx, s, p, format)
	if err != nil {
		return err
	}
	write := map[string]func(context.Context, io.Writer) error{
		"graphml": g.WriteGraphML, "gexf": g.WriteGEXF, "csv": g.WriteEdgeCSV, "json": g.WriteNodeLink,
	}[format]
	paths := []string{path}
	files := []file{{path, func(w io.Writer) error { return write(ctx, w) }}}
	if nodes := *e.nodes; nodes != "" {
		paths = append(paths, nodes)
		files = append(files, file{nodes, func(w io.Writer) error { return g.WriteNodeCSV(ctx, w) }})
	}
	if err := s.save(ctx, files...); err != nil {
		return err
	}
	s.note("%s, %s", spell.Plural(g.NumStates(), "state"), spell.Plural(g.NumEdges(), "edge"))
	return s.announce(p, string(g.Scope()), paths...)
}

func (s *session) checkNodesTarget(nodes, edges, format string) error {
	if format != "csv" {
		return usagef("--nodes goes with a CSV of edges; a .%s file holds its states already", format)
	}
	if slices.Contains([]string{"graphml", "gexf", "json"}, extension(nodes)) {
		return usagef("--nodes writes CSV, but %s names another format", nodes)
	}
	if samePath(runtime.GOOS, realPath(nodes), realPath(edges)) {
		return usagef("-o and --nodes both name %s; give two files", nodes)
	}
	return s.checkTarget(nodes)
}
