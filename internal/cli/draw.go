package cli

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"strings"

	"github.com/slidegraph/slidegraph/internal/picture"
	"github.com/slidegraph/slidegraph/internal/picture/layout"
	"github.com/slidegraph/slidegraph/internal/picture/scene"
	"github.com/slidegraph/slidegraph/internal/spell"
	"github.com/slidegraph/slidegraph/internal/subject"
	"github.com/slidegraph/slidegraph/internal/textbook"
	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/puzzle"
)

// The range of --width, in pixels.
const (
	leastDrawWidth = 16
	mostDrawWidth  = 30_000
)

type drawFlags struct {
	out                             output
	view, color, theme              *string
	algorithm                       *string
	animate                         *bool
	title, layout                   *string
	depth, width                    *int
	allPaths, bare, withGoal, batch *bool
}

func drawCommand() command {
	return command{
		name:     "draw",
		operands: "[BOARD] [flags]",
		summary:  "Draw the graph or the solution as SVG, PNG, PDF, DOT or GIF",
		about: "Draws one of these views. Graphviz is built in, and need not be installed.\n\n" +
			drawViewList(),
		examples: []string{
			"slidegraph draw '*.A/**B'",
			"slidegraph draw --preset klotski --scope reachable -o klotski.png",
			"slidegraph draw --preset 15-puzzle --view layers --depth 4 -o layers.svg",
			"slidegraph draw --preset klotski --view animation -o klotski.gif",
			"slidegraph draw '283/164/7.5' --goal snail --view search --algorithm idastar",
			"slidegraph draw --preset klotski --scope reachable --layout force -o bridges.png",
			"slidegraph draw --preset rush-hour --view board --bare -o figure.pdf",
			"slidegraph boards --preset 8-puzzle --moves 8 --count 12 | slidegraph draw --batch -o sheet.pdf",
			"slidegraph draw '324/15.' -o - --format dot",
		},
		board: true,
		setup: func(flags *flag.FlagSet) action {
			d := drawFlags{
				out:       outputFlags(flags, "out/graph.svg", "svg", "png", "pdf", "dot", "gif"),
				view:      choiceFlag(flags, "view", "graph", "what to show", drawViewNames()...),
				color:     choiceFlag(flags, "color", "", "what a state's colour shows", "component", "distance", "to-goal", "betweenness"),
				layout:    choiceFlag(flags, "layout", "", "how states are placed", layout.Names()...),
				algorithm: choiceFlag(flags, "algorithm", "bfs", "with --view search, the search to show", textbook.Names()...),
				animate:   flags.Bool("animate", false, "with --view search, make the SVG move; a GIF always does"),
				bare:      flags.Bool("bare", false, "leave out the heading, its thumbnails and the legend"),
				withGoal:  flags.Bool("with-goal", false, "with --view board, show the goal too; --goal implies it"),
				batch:     flags.Bool("batch", false, "read a board a line, and draw a worksheet (--view board) or its key (--view path)"),
				theme:     choiceFlag(flags, "theme", "light", "the background", "light", "dark"),
				title:     flags.String("title", "", "head the picture with `TEXT`"),
				depth:     flags.Int("depth", 0, "with --view layers, keep just the states within `N` moves"),
				width:     flags.Int("width", 0, "make the picture `PIXELS` wide"),
				allPaths:  flags.Bool("all-paths", false, "with --view path, show every optimal solution"),
			}
			bestEffortFlag(flags)
			return func(ctx context.Context, s *session) error { return s.draw(ctx, d, flags) }
		},
	}
}

func drawViewNames() (names []string) {
	for _, v := range picture.Views {
		names = append(names, v.Name)
	}
	return names
}

func drawViewList() string {
	var lines []string
	for _, v := range picture.Views {
		lines = append(lines, fmt.Sprintf("  %-12s%s", v.Name, v.Summary))
	}
	return strings.Join(lines, "\n")
}

func (s *session) draw(ctx context.Context, d drawFlags, flags *flag.FlagSet) error {
	path, kind, err := d.out.resolve(s)
	if err != nil {
		return err
	}
	v, err := d.choose(flags, kind)
	if err != nil {
		return err
	}
	if *d.batch {
		return s.drawSheet(ctx, d, v, d.look(s, flags), path, kind)
	}
	p, err := s.readPuzzle(ctx)
	if err != nil {
		return err
	}
	shown, err := d.gather(ctx, s, p, v)
	if err != nil {
		return err
	}
	look := d.look(s, flags)
	look.Animate = *d.animate || kind == "gif"
	drawn, err := v.Draw(ctx, shown, look)
	if err != nil {
		return err
	}
	if worker, ok := s.env.Renderer.(interface{ Close() }); ok && kind != "svg" {
		worker.Close() // its work is done, and pixels may need its share of --max-memory
	}
	if err := s.savePicture(ctx, []*scene.Scene{drawn}, path, kind, *d.width); err != nil {
		return err
	}
	s.note("%s", drawn.Caption.Facts[0])
	return s.announce(p, shown.Scope(), path)
}

// gather works out what the view shows of a puzzle.
func (d drawFlags) gather(ctx context.Context, s *session, p *puzzle.Puzzle, v picture.View) (picture.Subject, error) {
	if v.Needs&(picture.NeedsSolution|picture.NeedsSearch) != 0 || *d.withGoal {
		if err := notation.RequireGoal(p); err != nil {
			return picture.Subject{}, err
		}
	}
	opts := s.options()
	opts.Depth = *d.depth
	if v.Needs == picture.NeedsSearch {
		return subject.GatherSearch(ctx, p, v, textbook.Named(*d.algorithm))
	}
	return subject.Gather(ctx, p, v, opts)
}

func (d drawFlags) look(s *session, flags *flag.FlagSet) picture.Options {
	withGoal := *d.withGoal
	if !given(flags, "with-goal") {
		withGoal = given(flags, "goal") || given(flags, "goal-file")
	}
	return picture.Options{
		Title: *d.title, Name: s.puzzleName(), Color: picture.Coloring(*d.color), Dark: *d.theme == "dark",
		Layout: layout.Kind(*d.layout), Bare: *d.bare, WithGoal: withGoal, Graphviz: s.env.Renderer,
	}
}

// choose returns the view, after refusing flags that do not go with it or with the format.
func (d drawFlags) choose(flags *flag.FlagSet, kind string) (picture.View, error) {
	name := *d.view
	if !given(flags, "view") {
		switch {
		case given(flags, "algorithm"):
			name = "search"
		case kind == "gif":
			name = "animation"
		case *d.allPaths, isOn(flags, "best-effort"):
			name = "path"
		case given(flags, "depth"):
			name = "layers"
		case *d.withGoal, *d.batch:
			name = "board"
		}
	}
	v := picture.ViewNamed(name)
	if *d.allPaths {
		v = picture.AllPaths
	}
	switch {
	case given(flags, "depth") && name != "layers":
		return v, usagef("--depth goes with --view layers")
	case given(flags, "depth") && *d.depth < 1:
		return v, usagef("--depth is a number of moves, 1 or more")
	case *d.allPaths && name != "path":
		return v, usagef("--all-paths goes with --view path")
	case *d.color != "" && !v.Colored:
		return v, usagef("--color goes with the views graph, layers and regions, and with --all-paths")
	case isOn(flags, "best-effort") && v.Needs != picture.NeedsSolution:
		return v, usagef("--best-effort goes with the views path and animation, without --all-paths")
	case *d.layout != "" && !v.LaidOut:
		return v, usagef("--layout goes with the views graph and components")
	case (given(flags, "algorithm") || *d.animate) && name != "search":
		return v, usagef("--algorithm and --animate go with --view search")
	case *d.animate && kind != "svg" && kind != "gif":
		return v, usagef("a %s cannot move; write --animate as svg or gif", strings.ToUpper(kind))
	case *d.withGoal && name != "board":
		return v, usagef("--with-goal goes with --view board")
	case *d.batch && !v.HasSheet():
		return v, usagef("--batch goes with --view board, for a worksheet, and with --view path, for its key")
	case *d.batch && kind == "dot":
		return v, usagef("a worksheet is no graph, so it has no DOT; write it as pdf, svg or png")
	case given(flags, "width") && (*d.width < leastDrawWidth || *d.width > mostDrawWidth):
		return v, usagef("--width is a number of pixels, from %d to %s", leastDrawWidth, spell.Count(mostDrawWidth))
	case given(flags, "width") && kind == "dot":
		return v, usagef("--width does not apply to DOT; give the size to Graphviz when it renders the file")
	case slices.Contains(v.Formats, kind):
		return v, nil
	case kind == "gif":
		return v, usagef("GIF is for --view animation and --view search; write --view %s as %s", name, spell.List(v.Formats, "or"))
	case kind != "dot":
		return v, usagef("a %s cannot move; write --view animation as svg or gif, or draw --view path", strings.ToUpper(kind))
	default:
		return v, usagef("--view %s is no graph, so it has no DOT; write it as %s", name, spell.List(v.Formats, "or"))
	}
}

// puzzleName returns the preset's name as a title has it, or "" if there is no preset.
func (s *session) puzzleName() string {
	if s.shared.preset == "" {
		return ""
	}
	preset, _ := presetNamed(s.shared.preset) // the board was read from it
	words := strings.Split(preset.Name, "-")
	if !isWord(words[0]) {
		return "the " + preset.Name
	}
	for i, word := range words {
		words[i] = strings.ToUpper(word[:1]) + word[1:]
	}
	return strings.Join(words, " ")
}
