package picture_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/slidegraph/slidegraph/internal/picture"
	"github.com/slidegraph/slidegraph/internal/picture/scene"
	"github.com/slidegraph/slidegraph/internal/testkit"
	"github.com/slidegraph/slidegraph/internal/textbook"
	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

func drawSearch(t *testing.T, s picture.Subject, a textbook.Algorithm, opts picture.Options) *scene.Scene {
	t.Helper()
	s.Search = a.Run(t.Context(), s.Puzzle, 2000)
	drawn, err := picture.ViewNamed("search").Draw(t.Context(), s, opts)
	must(t, err)
	return drawn
}

func TestSearchesStayOnThePage(t *testing.T) {
	t.Parallel()
	puzzles := []*puzzle.Puzzle{usual(t, "123/456/78.", ""), usual(t, "867/254/3.1", ""), usual(t, "123/54.", ""), usual(t, "AB/*.", "")}
	for r := rand.New(rand.NewPCG(16, 4)); len(puzzles) < 20; {
		if p := testkit.RandomPuzzle(r, 2, 3); p.Terms().Goal != "" {
			puzzles = append(puzzles, p)
		}
	}
	for i, p := range puzzles {
		subjects := []picture.Subject{{Puzzle: p}}
		if i > 2 {
			if g := study(t, p, stategraph.Reachable).graph; g.Len() <= 30 {
				subjects = append(subjects, picture.Subject{Puzzle: p, Graph: g})
			}
		}
		for _, s := range subjects {
			for _, a := range textbook.Algorithms {
				t.Run(p.Board().String()+a.Name, func(t *testing.T) {
					checkBounds(t, drawSearch(t, s, a, picture.Options{Bare: true, Animate: true}))
					checkOverlaps(t, drawSearch(t, s, a, picture.Options{}))
				})
			}
		}
	}
}

func TestTheTreeGivesCosts(t *testing.T) {
	s := picture.Subject{Puzzle: usual(t, "283/164/7.5", "123/8.4/765")}
	shown := texts(drawSearch(t, s, textbook.Named("astar:misplaced"), picture.Options{}).Under)
	for _, want := range []string{"g 0  h 4  f 4", "g 1  h 3  f 4", "g 1  h 5  f 6", "g 5  h 0  f 5"} {
		if !slices.Contains(shown, want) {
			t.Errorf("no board has %q, in %q", want, shown)
		}
	}
}

func TestTheFrontierSpreadsInOrder(t *testing.T) {
	t.Parallel()
	p := usual(t, cards, "")
	s := picture.Subject{Puzzle: p, Graph: study(t, p, stategraph.Reachable).graph}
	enters := map[string]float64{}
	for _, actor := range drawSearch(t, s, textbook.Named("bfs"), picture.Options{Animate: true}).Actors {
		for _, text := range texts(actor.Shapes) {
			enters[text] = actor.Enter
		}
	}
	for order := 1; order <= 116; order++ {
		if later := enters[strconv.Itoa(order)] > enters[strconv.Itoa(order-1)]; later != (order <= 115) {
			t.Errorf("expansion %d of 115 enters at %v", order, enters[strconv.Itoa(order)])
		}
	}
}

func TestAViewerThatPlaysNothingShowsTheFinishedSearch(t *testing.T) {
	s, bfs := picture.Subject{Puzzle: usual(t, "123/456/.78", "")}, textbook.Named("bfs")
	moving := drawSearch(t, s, bfs, picture.Options{Animate: true, Bare: true})
	shown := moving.Under
	for _, actor := range moving.Actors {
		if _, shows := actor.At(moving.Poster); shows {
			shown = append(shown, actor.Shapes...)
		}
	}
	if got, want := texts(shown), texts(drawSearch(t, s, bfs, picture.Options{Bare: true}).Under); !slices.Equal(got, want) {
		t.Errorf("it shows %q, and the still picture %q", got, want)
	}
}
