package engine

import (
	"context"
	"math/bits"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/parallel"
)

// Reset forgets the last sweep.
func (r *Ranked) Reset() {
	for i := range r.planes {
		p := &r.planes[i]
		clear(p.marks[0])
		clear(p.marks[1])
		clear(p.layer)
		p.count = 0
	}
}

// Add makes a state a source of the next sweep. No state may be added twice.
func (r *Ranked) Add(s Spot) {
	p := &r.planes[s.place]
	p.layer[s.rank/64] |= 1 << (s.rank % 64)
	p.marks[0][s.rank/64] |= 1 << (s.rank % 64)
	p.count++
}

// Phase returns a state's depth modulo 3, or -1 if the sweep has not come to it.
// That is enough to tell which of its neighbours are nearer to the sources.
func (r *Ranked) Phase(s Spot) int {
	marks, word, bit := r.planes[s.place].marks, s.rank/64, s.rank%64
	return int(marks[0][word]>>bit&1|marks[1][word]>>bit&1<<1) - 1
}

// Sweep visits all states from the sources, and calls layer with the size of
// each layer once it is marked. It returns the number of edges.
func (r *Ranked) Sweep(ctx context.Context, layer func(size int64)) (edges int64, err error) {
	var states, arcs int64
	for depth := 0; ; depth++ {
		var size int64
		for place := range r.planes {
			size += r.planes[place].count
			arcs += r.planes[place].count * int64(bits.OnesCount8(r.space.kinds[0].slides[r.snake[place]]))
		}
		if size == 0 {
			return arcs / 2, nil
		}
		layer(size)
		states += size
		workers := 1
		if size > 1<<13 {
			workers = parallel.Workers()
		}
		parallel.For(len(r.planes), workers, func(_, place int) {
			if ctx.Err() == nil {
				r.gather(place, 1+(depth+1)%3)
			}
		})
		if err := limit.Report(ctx, limit.Progress{Task: "sweeping", Depth: depth, States: states}); err != nil {
			return 0, err
		}
		for place := range r.planes {
			p := &r.planes[place]
			p.layer, p.next, p.count = p.next, p.layer, p.found
		}
	}
}

// gather finds one plane's part of the next layer. It writes to that plane alone.
func (r *Ranked) gather(place, mark int) {
	p := &r.planes[place]
	next, fed := p.next, false
	feed := func(from int) []uint64 {
		if from < 0 || from == len(r.planes) || r.planes[from].count == 0 {
			return nil
		}
		if !fed {
			clear(next)
			fed = true
		}
		return r.planes[from].layer
	}
	for _, from := range [2]int{place - 1, place + 1} {
		for i, word := range feed(from) {
			next[i] |= word
		}
	}
	for i := range r.jumps[place] {
		j := &r.jumps[place][i]
		j.scatter(feed(j.from), next)
	}
	if p.found = 0; !fed {
		return
	}
	low, high, count := p.marks[0][:len(next)], p.marks[1][:len(next)], 0
	lowMask, highMask := -uint64(mark&1), -uint64(mark>>1)
	for i, word := range next {
		word &^= low[i] | high[i]
		next[i] = word
		low[i] |= word & lowMask
		high[i] |= word & highMask
		count += bits.OnesCount64(word)
	}
	p.found = int64(count)
}

func (j *jump) scatter(from, to []uint64) {
	for i, word := range from {
		for ; word != 0; word &= word - 1 {
			r := j.apply(uint64(64*i + bits.TrailingZeros64(word)))
			to[r/64] |= 1 << (r % 64)
		}
	}
}
