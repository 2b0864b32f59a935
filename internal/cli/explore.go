package cli

import (
	"cmp"
	"context"
	"flag"

	"github.com/slidegraph/slidegraph/internal/explorer"
	"github.com/slidegraph/slidegraph/internal/picture/layout"
)

func exploreCommand() command {
	return command{
		name:     "explore",
		operands: "[BOARD] [flags]",
		summary:  "Write a web page to play the puzzle and roam its graph",
		about: "Writes one HTML file that opens from disk and needs no server or network. It has\n" +
			"a board to play on, the graph in 2D and 3D, and the figures of \"stats\".",
		examples: []string{
			"slidegraph explore --open",
			"slidegraph explore --preset klotski -o klotski.html",
			"slidegraph explore '412/5.3' --title 'Homework 3' -o homework.html",
		},
		board: true,
		setup: func(flags *flag.FlagSet) action {
			e := exploreFlags{
				out:         outputFlags(flags, "out/explorer.html", "html"),
				title:       flags.String("title", "", "head the page with `TEXT` (default: the board)"),
				open:        flags.Bool("open", false, "open the page in your browser"),
				layout:      choiceFlag(flags, "layout", "", "how states are placed", layout.Names()...),
				betweenness: flags.Bool("betweenness", false, "add a colouring by betweenness, which can take long"),
				noDiameter:  flags.Bool("no-diameter", false, "leave out diameter and radius, which can take long"),
			}
			return e.run
		},
	}
}

type exploreFlags struct {
	out                           output
	title, layout                 *string
	open, noDiameter, betweenness *bool
}

func (e exploreFlags) run(ctx context.Context, s *session) error {
	path, _, err := e.out.resolve(s)
	if err != nil {
		return err
	}
	if *e.open && s.isStream(path) {
		return usagef("--open needs a file to open, and -o %s is not one", path)
	}
	p, err := s.readPuzzle(ctx)
	if err != nil {
		return err
	}
	page, err := explorer.New(ctx, p, explorer.Options{
		Title: cmp.Or(*e.title, s.shared.preset), Scope: s.shared.scope, NoDiameter: *e.noDiameter,
		Layout: layout.Kind(*e.layout), Betweenness: *e.betweenness,
	})
	if err != nil {
		return err
	}
	if err := s.save(ctx, file{path, page.Write}); err != nil {
		return err
	}
	if err := s.announce(p, page.Scope(), path); err != nil || !*e.open {
		return err
	}
	// The page is written, so a missing browser is no failure. It is told even under --quiet.
	opened, err := openInBrowser(path)
	if !opened {
		s.console.note("cannot start a browser (" + err.Error() + "); open " + path + " yourself")
	} else if err != nil {
		s.console.note("passed over a browser in $BROWSER (" + err.Error() + ")")
	}
	return nil
}
