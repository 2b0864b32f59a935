package solve

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/slidegraph/slidegraph/internal/engine"
	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/internal/testkit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// onePieceGoal asks for one piece only, which is often its own mirror image.
func onePieceGoal(r *rand.Rand, p *puzzle.Puzzle) (*puzzle.Puzzle, error) {
	b := testkit.Wander(r, p, 60)
	pieces, rows := p.Rules().Pieces(b), testkit.Rows(b)
	piece := pieces[r.IntN(len(pieces))]
	for c := range b.All() {
		if !slices.Contains(piece.Cells, c) {
			rows[c.Row][c.Col] = puzzle.Any
		}
	}
	pattern, _ := puzzle.NewBoard(rows)
	opts := p.Options()
	opts.Goal = puzzle.Match(pattern)
	return puzzle.New(p.Board(), opts)
}

func TestEverySearchFindsTheStoredGraphsDistance(t *testing.T) {
	r := rand.New(rand.NewPCG(5, 5))
	var folded, twoEnded, unsolvable int
	for i := range 1500 {
		p, err := testkit.RandomPuzzle(r, 5, 5), error(nil)
		if i%2 == 0 {
			if p, err = onePieceGoal(r, p); err != nil {
				t.Fatal(err)
			}
		}
		s := engine.New(p)
		e := s.Enumerate()
		if e.MaxSize.States = 3000; e.Explore(t.Context(), s.Start()) != nil {
			continue
		}
		g := csr.Graph{Offsets: e.Offsets, Targets: e.Targets}
		want := int(g.Distances(s.Goal().Among(e.Keys)...)[0])
		got, err := shortest(t.Context(), s)
		if err != nil || len(got.Path)-1 != want {
			t.Fatalf("%v to %v: %d moves, %v; want %d", p.Board(), p.Goal(), len(got.Path)-1, err, want)
		}
		for j, k := range got.Path {
			if j == 0 && k != s.Start() || j > 0 && !slices.Contains(s.Expand(got.Path[j-1], nil), k) || s.Goal().Met(k) != (j == want) {
				t.Fatalf("%v to %v: the path breaks at %v", p.Board(), p.Goal(), s.Board(k))
			}
		}
		if _, ok := s.Fold(); ok && want > 1 {
			folded++
		}
		if _, ok := s.Goal().Only(); ok && want > 1 {
			twoEnded++
		}
		if s.Goal().Possible() && want < 0 {
			unsolvable++
		}
	}
	if min(folded, twoEnded, unsolvable) < 10 {
		t.Errorf("too few cases: %d folded, %d from both ends, %d unsolvable", folded, twoEnded, unsolvable)
	}
}

func TestAMemoStopsSearchingAPuzzleThatItKnows(t *testing.T) {
	const klotski = "BAAC/BAAC/DEEF/DGHF/I..J"
	var known memo
	var last outcome
	for range 3 {
		p := testkit.Puzzle(t, klotski, "", "", "")
		last, _ = known.shortest(t.Context(), p, engine.New(p))
	}
	if len(last.Path) != 82 || last.Visited != 0 {
		t.Errorf("%d states on the path, %d visited", len(last.Path), last.Visited)
	}
	home := testkit.Puzzle(t, klotski, "?AA?/?AA?/????/????/????", "", "")
	if got, _ := known.shortest(t.Context(), home, engine.New(home)); len(got.Path) != 1 || got.Visited != 0 {
		t.Errorf("with another goal: %+v", got)
	}
}
