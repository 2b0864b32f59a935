package cli

import (
	"context"
	"flag"
	"io"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/slidegraph/slidegraph/internal/spell"
	"github.com/slidegraph/slidegraph/stategraph"
)

func exportCommand() command {
	return command{
		name:     "export",
		operands: "[BOARD] -o FILE [flags]",
		summary:  "Write the graph as GraphML, GEXF, CSV or node-link JSON",
		about: "Writes the state graph for networkx, Gephi, D3 or a spreadsheet. Nodes carry\n" +
			"board, component, distance, to_goal, goal and on_path.",
		examples: []string{
			"slidegraph export --preset klotski -o klotski.graphml",
			"slidegraph export '*.A/**B' -o edges.csv --nodes states.csv",
			"slidegraph export '*.A/**B' -o - --format json",
		},
		board: true,
		setup: func(flags *flag.FlagSet) action {
			out := outputFlags(flags, "", "graphml", "gexf", "csv", "json")
			nodes := flags.String("nodes", "", "with a CSV of edges, write the states as CSV to `FILE`")
			return func(ctx context.Context, s *session) error { return s.export(ctx, out, *nodes) }
		},
	}
}

func (s *session) export(ctx context.Context, out output, nodes string) error {
	path, format, err := out.resolve(s)
	if err == nil && nodes != "" {
		err = s.checkNodesTarget(nodes, path, format)
	}
	if err != nil {
		return err
	}
	p, err := s.puzzle(ctx)
	if err != nil {
		return err
	}
	g, err := stategraph.Build(ctx, p, s.options())
	if err != nil {
		return err
	}
	write := map[string]func(context.Context, io.Writer) error{
		"graphml": g.WriteGraphML, "gexf": g.WriteGEXF, "csv": g.WriteEdgeCSV, "json": g.WriteNodeLink,
	}[format]
	paths := []string{path}
	files := []file{{path, func(w io.Writer) error { return write(ctx, w) }}}
	if nodes != "" {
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

// realPath is the same for two names of one file, as far as that can be told before it exists.
func realPath(path string) string {
	path = followLinks(path)
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if dir, err := filepath.EvalSymlinks(filepath.Dir(path)); err == nil {
		path = filepath.Join(dir, filepath.Base(path))
	}
	return path
}
