package idastar

import (
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/slidegraph/slidegraph/internal/testkit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// numberedPuzzle returns the puzzle of a list of numbers, of which 0 is the blank.
func numberedPuzzle(t testing.TB, numbers []string, cols int, goal puzzle.Goal) *puzzle.Puzzle {
	t.Helper()
	labels := slices.Clone(numbers)
	labels[slices.Index(labels, "0")] = puzzle.Empty
	board, err := puzzle.NewBoard(slices.Collect(slices.Chunk(labels, cols)))
	if err != nil {
		t.Fatal(err)
	}
	p, err := puzzle.New(board, puzzle.Options{Goal: goal})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// solveAndReplay returns a solution that the plain rules accept.
func solveAndReplay(t testing.TB, s *Solver, p *puzzle.Puzzle) []puzzle.Move {
	t.Helper()
	moves, atLeast, err := s.Solve(t.Context(), p)
	if err != nil || atLeast != len(moves) {
		t.Fatalf("%v: %d moves, at least %d, %v", p.Board(), len(moves), atLeast, err)
	}
	end := p.Board()
	for _, m := range moves {
		if end, err = p.Apply(end, m); err != nil {
			t.Fatalf("%v: %v", p.Board(), err)
		}
	}
	if !p.Solved(end) {
		t.Fatalf("%v: the moves end at %v", p.Board(), end)
	}
	return moves
}

func solveKorf(t testing.TB, rows []map[string]string) {
	var s Solver
	for _, row := range rows {
		p := numberedPuzzle(t, strings.Fields(row["tiles"]), 4, puzzle.BlankFirst())
		if got := strconv.Itoa(len(solveAndReplay(t, &s, p))); got != row["moves"] {
			t.Errorf("%v: %s moves, want %s", p.Board(), got, row["moves"])
		}
	}
}

func TestKorf(t *testing.T) {
	rows := testkit.Table(t, "data/korf100.tsv")
	solveKorf(t, ifShort(rows[11:12], rows))
}

func BenchmarkKorf(b *testing.B) {
	rows := testkit.Table(b, "data/korf100.tsv")
	for b.Loop() {
		solveKorf(b, rows)
	}
}

func TestPrinceton(t *testing.T) {
	longest := ifShort(36, 50)
	files, err := filepath.Glob(filepath.Join(testkit.Shared(t, "data/princeton"), "puzzle*[0-9][0-9].txt"))
	if err != nil || len(files) == 0 {
		t.Fatalf("no files: %v", err)
	}
	for _, file := range files {
		want, _ := strconv.Atoi(file[len(file)-len("00.txt"):][:2])
		if want > longest {
			continue
		}
		text, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		fields := strings.Fields(string(text))
		side, _ := strconv.Atoi(fields[0])
		if got := len(solveAndReplay(t, new(Solver), numberedPuzzle(t, fields[1:], side, puzzle.Ordered()))); got != want {
			t.Errorf("%s: %d moves, want %d", filepath.Base(file), got, want)
		}
	}
}
