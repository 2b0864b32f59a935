package engine

import (
	"errors"
	"reflect"
	"runtime"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/testkit"
	"github.com/slidegraph/slidegraph/puzzle"
)

// These have layers that are wide enough to be shared among threads.
var wideLayered = map[string]string{
	"tiles": "AB**/*C**/*D..",
	"bits":  "AABC/AADE/FF.G/.H../IIJJ",
	"lanes": "BBBJ../...JCC/AAI..L/GHIDDL/GHEEKL/GFF.K.",
}

func TestTraversalsAgreeOnAnyNumberOfThreads(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for name, board := range wideLayered {
		s := New(testkit.Puzzle(t, board, "", "", ""))
		var first *Enumeration
		for _, threads := range []int{1, 5} {
			runtime.GOMAXPROCS(threads)
			e := s.Enumerate()
			if err := e.Explore(t.Context(), s.Start()); err != nil {
				t.Fatal(err)
			}
			if first == nil {
				first = e
			}
			if !slices.Equal(e.Keys, first.Keys) || !slices.Equal(e.Targets, first.Targets) || len(e.expansions) < min(threads, 2) {
				t.Errorf("%s: the enumeration on %d threads differs, or used just %d", name, threads, len(e.expansions))
			}
			var swept []Key
			w := s.Sweep(s.Start())
			for len(w.Layer) > 0 {
				swept = append(swept, w.Layer...)
				if err := w.Advance(t.Context()); err != nil {
					t.Fatal(err)
				}
			}
			if !slices.Equal(swept, first.Keys) || w.Arcs != int64(len(first.Targets)) {
				t.Errorf("%s: the sweep on %d threads differs from the enumeration", name, threads)
			}
			if _, ranked := w.seen.(rankSet); ranked != (name == "lanes") {
				t.Errorf("%s: the sweep ended with a %T", name, w.seen)
			}
		}
	}
}

func TestRankedAgreesWithSweep(t *testing.T) {
	for i, board := range []string{"12./345", "1.2/345", "1234/56.7", "12/34/.5/67", "12/.3/45", "1234/5.67", "12/34/56/7.", "812/.43/765", "1.234/56789"} {
		if testing.Short() && len(board) > 10 {
			continue
		}
		metric := puzzle.StepMetric
		if 1 <= i && i <= 3 {
			metric = puzzle.PushMetric
		}
		s := New(testkit.Puzzle(t, board, "", "", metric))
		var want, got []int64
		w := s.Sweep(s.Start())
		for len(w.Layer) > 0 {
			want = append(want, int64(len(w.Layer)))
			if err := w.Advance(t.Context()); err != nil {
				t.Fatal(err)
			}
		}
		r := s.Ranked()
		edges, err := r.Sweep(t.Context(), slices.Values([]RankedState{r.Start()}), false, func(size int64) { got = append(got, size) })
		if err != nil || !reflect.DeepEqual(got, want) || edges != w.Arcs/2 || s.KnownComponent().Int64() != w.States {
			t.Errorf("%s: layers %v, %d edges, %v; want %v, %d", board, got, edges, err, want, w.Arcs/2)
		}
	}
}

func TestPushLayersMatchThePublishedOnes(t *testing.T) {
	boards := map[string]string{"2x2": "12/3.", "2x3": "123/45.", "2x4": "1234/567.", "3x3": "123/456/78.", "2x5": "12345/6789."}
	tried := 0
	for _, row := range testkit.Table(t, "data/more-layers.tsv") {
		board, small := boards[row["size"]]
		if !small || row["metric"] != "push" {
			continue
		}
		tried++
		s := New(testkit.Puzzle(t, board, "", "", puzzle.PushMetric))
		var layers []string
		for w := s.Sweep(s.Start()); len(w.Layer) > 0; {
			layers = append(layers, strconv.Itoa(len(w.Layer)))
			if err := w.Advance(t.Context()); err != nil {
				t.Fatal(err)
			}
		}
		if got := strings.Join(layers, ","); got != row["layers"] || !s.Packed() {
			t.Errorf("%s: layers %s, want %s; packed: %v", row["size"], got, row["layers"], s.Packed())
		}
	}
	if tried < 4 {
		t.Errorf("only %d sizes were tried", tried)
	}
}

func TestEnumerationStopsAtTheMemoryCeiling(t *testing.T) {
	for _, s := range everyCoding(testkit.Puzzle(t, "ABCD/EFGH/IJKL/MNO.", "", "", "")) {
		debug.FreeOSMemory() // or garbage would add to what is allowed
		err := s.Enumerate().Explore(limit.WithGrowth(t.Context(), 8<<20), s.Start())
		if !errors.Is(err, limit.ErrMemory) {
			t.Errorf("%T: %v", s.coding, err)
		}
	}
}
