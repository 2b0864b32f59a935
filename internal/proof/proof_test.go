package proof

import (
	"errors"
	"math"
	"math/big"
	"slices"
	"testing"

	"github.com/slidegraph/slidegraph/internal/testkit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// evidence is a witness in a form that is easy to damage.
type evidence struct {
	boards   []puzzle.Board
	distance []int32
}

func (e *evidence) witness() Witness {
	return Witness{len(e.boards), func(v int) puzzle.Board { return e.boards[v] }, e.distance}
}

func gather(p *puzzle.Puzzle) *evidence {
	e := &evidence{[]puzzle.Board{p.Board()}, []int32{0}}
	for v := 0; v < len(e.boards); v++ {
		for _, m := range p.Moves(e.boards[v]) {
			if after, _ := p.Apply(e.boards[v], m); !slices.ContainsFunc(e.boards, after.Equal) {
				e.boards, e.distance = append(e.boards, after), append(e.distance, e.distance[v]+1)
			}
		}
	}
	return e
}

var damage = map[string]func(*evidence){
	"nothing listed": func(e *evidence) { *e = evidence{} },
	"another start":  func(e *evidence) { e.boards[0], e.boards[5] = e.boards[5], e.boards[0] },
	"a state left out": func(e *evidence) {
		e.boards, e.distance = slices.Delete(e.boards, 7, 8), slices.Delete(e.distance, 7, 8)
	},
	"a state twice":    func(e *evidence) { e.boards[7] = e.boards[8] },
	"a label too high": func(e *evidence) { e.distance[7] += 2 },
	"a label too low":  func(e *evidence) { e.distance[7] -= 2 },
	"a label left out": func(e *evidence) { e.distance = e.distance[:len(e.distance)-1] },
	"all labels raised": func(e *evidence) {
		for v := range e.distance {
			e.distance[v]++
		}
	},
}

func TestLowerBoundsAndClosedSets(t *testing.T) {
	for board, moves := range map[string]int{"*.A/**B": 17, "AB/*.": math.MaxInt32} {
		p := testkit.Puzzle(t, board, "", "", "")
		if err := NoGoalWithin(t.Context(), p, gather(p).witness(), moves); err != nil {
			t.Errorf("%s: %v", board, err)
		}
		for name, spoil := range damage {
			e := gather(p)
			spoil(e)
			if err := NoGoalWithin(t.Context(), p, e.witness(), moves); !errors.Is(err, ErrRefuted) {
				t.Errorf("%s, %s: %v", board, name, err)
			}
		}
	}
	p := testkit.Puzzle(t, "*.A/**B", "", "", "")
	for _, tooMany := range []int{18, math.MaxInt32} {
		if err := NoGoalWithin(t.Context(), p, gather(p).witness(), tooMany); !errors.Is(err, ErrRefuted) {
			t.Errorf("the sample needs %d moves: %v", tooMany, err)
		}
	}
}

func sampleFigures(e *evidence) Figures {
	layers := make([]int64, slices.Max(e.distance)+1)
	for _, d := range e.distance {
		layers[d]++
	}
	return Figures{
		All: true, States: 120, Edges: 140, Components: 1, ComponentSizes: map[int64]int{120: 1},
		StartStates: 120, StartEdges: 140, Layers: layers, Goals: new(int64(4)), Moves: new(17), Hardest: new(18),
		OptimalPaths: big.NewInt(2), Diameter: new(20), StartDiameter: new(20), StartRadius: new(14),
	}
}

func TestFigures(t *testing.T) {
	p := testkit.Puzzle(t, "*.A/**B", "", "", "")
	sound := gather(p)
	if whole, err := CheckFigures(t.Context(), p, sound.witness(), sampleFigures(sound)); !whole || err != nil {
		t.Fatal(whole, err)
	}
	for name, spoil := range damage {
		e := gather(p)
		spoil(e)
		if _, err := CheckFigures(t.Context(), p, e.witness(), sampleFigures(sound)); !errors.Is(err, ErrRefuted) {
			t.Errorf("%s: %v", name, err)
		}
	}
	for i, falsify := range []func(*Figures){
		func(f *Figures) { f.States++ }, func(f *Figures) { f.Edges-- }, func(f *Figures) { f.Components++ },
		func(f *Figures) { f.ComponentSizes[60] = 2 }, func(f *Figures) { f.Layers[3]++ }, func(f *Figures) { *f.Goals++ },
		func(f *Figures) { *f.Moves-- }, func(f *Figures) { f.Moves = nil }, func(f *Figures) { *f.Hardest++ },
		func(f *Figures) { f.OptimalPaths.SetInt64(3) }, func(f *Figures) { *f.Diameter-- }, func(f *Figures) { *f.StartRadius++ },
	} {
		claim := sampleFigures(sound)
		falsify(&claim)
		if _, err := CheckFigures(t.Context(), p, sound.witness(), claim); !errors.Is(err, ErrRefuted) {
			t.Errorf("false claim %d: %v", i, err)
		}
	}
}

func TestOneComponentDoesNotPassForAllPlacements(t *testing.T) {
	p := testkit.Puzzle(t, "AB/*.", "", "", "")
	e := gather(p)
	claim := Figures{States: 12, Edges: 12, Components: 1, ComponentSizes: map[int64]int{12: 1},
		StartStates: 12, StartEdges: 12, Layers: []int64{1, 2, 2, 2, 2, 2, 1}, Goals: new(int64(0))}
	if _, err := CheckFigures(t.Context(), p, e.witness(), claim); err != nil {
		t.Fatal(err)
	}
	claim.All = true
	if _, err := CheckFigures(t.Context(), p, e.witness(), claim); !errors.Is(err, ErrRefuted) {
		t.Error(err)
	}
}
