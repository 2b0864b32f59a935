package beam

import (
	"context"
	"math"
	"slices"
	"sync"
	"time"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/parallel"
	"github.com/slidegraph/slidegraph/puzzle"
)

// Improve reports ever shorter solutions of a puzzle of single cells that slide
// freely. On a board without walls the first comes even if ctx has ended. It
// returns when no wider search would fit in memory or before the deadline.
func Improve(ctx context.Context, p *puzzle.Puzzle, found func([]puzzle.Move)) {
	pr := problemOf(p)
	var mu sync.Mutex
	shortest := math.MaxInt
	report := func(w walk) {
		mu.Lock()
		defer mu.Unlock()
		if moves, ok := pr.toMoves(w.straightened(pr.blankCell()), p.Metric()); ok && len(moves) < shortest {
			shortest = len(moves)
			found(moves)
		}
	}
	if w, ok := placeTiles(ctx, pr); ok {
		report(w)
	}
	deadline, ok := ctx.Deadline()
	if !ok || ctx.Err() != nil {
		return
	}
	// Each core has a search of its own. If the goal is one position, every other one starts from there.
	workers := parallel.Workers()
	parallel.For(workers, workers, func(_, i int) {
		searcher := widener{problem: pr, deadline: deadline, memory: limit.Memory(ctx) / int64(2*workers), seed: uint64(i)}
		if i%2 == 0 || slices.Contains(pr.wanted, false) {
			searcher.widen(ctx, report)
			return
		}
		searcher.problem = pr.inverse()
		searcher.widen(ctx, func(w walk) { report(w.reversed(pr.blank)) })
	})
}

// A widener makes one search after another.
type widener struct {
	*problem
	deadline time.Time
	memory   int64
	seed     uint64
}

// widen searches with ever wider beams. The time of each tells how wide the last can be.
func (r widener) widen(ctx context.Context, report func(walk)) {
	const (
		growth = 8
		margin = 0.7 // a wider beam misses the cache more often
	)
	widest := 0
	for width := 16; width > widest/4 && ctx.Err() == nil; r.seed += 256 {
		began := time.Now()
		w := r.searchRings(ctx, width)
		took, depth := time.Since(began), len(w)
		if rest, ok := placeTiles(ctx, r.after(w)); ok {
			report(append(w, rest...))
		}
		fits := margin * float64(width) * float64(time.Until(r.deadline)) / float64(took+time.Microsecond)
		if fits > 4*growth*float64(width) {
			fits = growth * float64(width)
		}
		// Half of the memory is left for the garbage of the search before.
		most := int(r.memory / (searchBytes(len(r.tiles)) + 4*int64(depth)))
		widest = max(widest, width)
		if width >= most {
			return
		}
		width = min(int(fits), most)
	}
}

// searchRings returns a walk toward the goal. On a large board a beam gets stuck
// on the way; then the outermost ring of tiles is placed and fenced off, and the
// search goes on within it.
func (r widener) searchRings(ctx context.Context, width int) (w walk) {
	for pr := r.problem; ; {
		b, err := newSearch(ctx, pr, width, r.seed)
		if err != nil {
			return w
		}
		leg, solved := b.run(ctx)
		w = append(w, leg...)
		if solved {
			return w
		}
		leg, inner, ok := placeRing(ctx, pr.after(leg))
		if !ok {
			return w
		}
		pr, w = inner, append(w, leg...)
	}
}
