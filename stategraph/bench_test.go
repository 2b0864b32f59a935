package stategraph

import (
	"testing"

	"github.com/slidegraph/slidegraph/internal/testkit"
)

// These are for profiling. The comparison with other programs is `go run ./bench`.

const (
	rushHardest = "BCDDE./BCF.EG/B.FAAG/HHHI.G/..JIKK/LLJMM."
	rushLargest = "BB.C../.D.CEE/.DAAFG/H.IIFG/H.JKK./LLJ..."
	rushLarge   = "B..CDD/BEEC.F/.G.AAF/.GHHIJ/KKL.IJ/..L.MM"
)

func each(b *testing.B, boards [][2]string, run func(b *testing.B, board string)) {
	for _, c := range boards {
		b.Run(c[0], func(b *testing.B) { run(b, c[1]) })
	}
}

func BenchmarkSolve(b *testing.B) {
	each(b, [][2]string{{"cards", sample}, {"klotski", klotski}, {"rush-hour", rushHardest}}, func(b *testing.B, board string) {
		p := testkit.Puzzle(b, board, "", "", "")
		for b.Loop() {
			if _, err := Solve(b.Context(), p, Options{}); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkSweep(b *testing.B) {
	each(b, [][2]string{{"rush-hour", rushLargest}, {"2x5", "12345/6789."}, {"blocks", "AABC/AADE/FF.G/.H../I.JJ"}}, func(b *testing.B, board string) {
		p := testkit.Puzzle(b, board, "", "", "")
		for b.Loop() {
			if _, err := Analyze(b.Context(), p, Options{Scope: Reachable, NoDiameter: true}); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkDiameter(b *testing.B) {
	each(b, [][2]string{{"klotski", klotski}, {"rush-hour", rushLarge}}, func(b *testing.B, board string) {
		g, err := Build(b.Context(), testkit.Puzzle(b, board, "", "", ""), Options{Scope: Reachable})
		for err == nil && b.Loop() {
			_, err = g.Analyze(b.Context(), Options{})
		}
		if err != nil {
			b.Fatal(err)
		}
	})
}

func BenchmarkAnalyze(b *testing.B) {
	each(b, [][2]string{{"klotski", klotski}, {"8-puzzle", "123/456/78."}}, func(b *testing.B, board string) {
		p := testkit.Puzzle(b, board, "", "", "")
		for b.Loop() {
			if _, err := Analyze(b.Context(), p, Options{}); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkBatch(b *testing.B) {
	each(b, [][2]string{{"cards", sample}, {"klotski", klotski}, {"8-puzzle", "123/456/78."}}, func(b *testing.B, board string) {
		g, err := Build(b.Context(), testkit.Puzzle(b, board, "", "", ""), Options{Scope: Reachable})
		solver := NewSolver(Options{})
		for id := 0; err == nil && b.Loop(); id = (id + 7919) % g.NumStates() {
			_, err = solver.Solve(b.Context(), testkit.Puzzle(b, g.Board(int64(id)).String(), "", "", ""))
		}
		if err != nil {
			b.Fatal(err)
		}
	})
}
