package beam

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// A node is a position in the beam, less its tiles.
type node struct {
	hash        uint64
	score       int32
	parent      uint32 // in the layer before
	blank, last uint8  // the blank's cell, and the one that it came from
}

// A search is a beam search: a breadth-first search that keeps only the
// positions of each layer that score best.
type search struct {
	*problem
	*scorer
	width int
	keys  []uint64 // by tile and cell, for Zobrist hashing
	seen  []uint32 // hashes of recent positions; a newer one overwrites an older

	layer, children []node
	boards, spare   []uint8    // the tiles of the layer's positions, one after another
	history         [][]uint32 // by depth and position: its parent, times 4, plus the side that the blank took
	counts          []int32
}

// searchBytes is the memory of a search for each unit of its width, less 4 a move.
func searchBytes(cells int) int64 {
	const nodes, hashes = 4 * 24, 16 * 4
	return int64(2*cells + nodes + hashes)
}

func newSearch(ctx context.Context, pr *problem, s *scorer, width int, seed uint64) (*search, error) {
	n, slots := len(pr.tiles), 1<<bits.Len(uint(max(8*width, 1<<12)))
	if err := limit.Reserve(ctx, int64(width)*searchBytes(n)); err != nil {
		return nil, err
	}
	b := &search{
		problem: pr, scorer: s, width: width, keys: make([]uint64, n*n), seen: make([]uint32, slots),
		layer: make([]node, 0, width), children: make([]node, 0, 3*width+1),
		boards: make([]uint8, n*width), spare: make([]uint8, n*width),
	}
	random := rand.NewPCG(seed, 0)
	for i := range b.keys {
		b.keys[i] = random.Uint64()
	}
	copy(b.boards, pr.tiles)
	b.layer = append(b.layer, node{score: s.score(pr.tiles), blank: pr.blankCell(), last: pr.blankCell()})
	return b, nil
}

// run returns the walk to the position that scored best, and whether that is
// solved. It gives up when the score stops falling, or when ctx ends.
func (b *search) run(ctx context.Context) (w walk, solved bool) {
	patience := 100 + 4*(b.rows+b.cols)
	best, bestDepth, bestIndex := b.layer[0].score, 0, 0
	for depth := 1; best > 0 && depth <= bestDepth+patience && len(b.layer) > 0; depth++ {
		links, err := limit.Make[uint32](ctx, min(b.width, 3*len(b.layer)+1))
		if err != nil || ctx.Err() != nil {
			break
		}
		b.expand()
		b.keepBest(links)
		for i := range b.layer {
			if score := b.layer[i].score; score < best {
				best, bestDepth, bestIndex = score, depth, i
			}
		}
	}
	return b.walkTo(bestDepth, bestIndex), best == 0
}

// expand makes every move from the layer but those that undo the last.
func (b *search) expand() {
	n, children := b.n, b.children[:0]
	for i := range b.layer {
		at, tiles := &b.layer[i], b.boards[i*n:(i+1)*n]
		for j, from := range b.neighbors[at.blank] {
			if from != at.last {
				keys := b.keys[int(tiles[from])*n:]
				children = append(children, node{
					hash: at.hash ^ keys[from] ^ keys[at.blank], score: at.score + b.change(tiles, from, at.blank),
					parent: uint32(4*i + j), blank: from, last: at.blank,
				})
			}
		}
	}
	b.children = children
}

// keepBest makes the best children, less those seen lately, the next layer.
func (b *search) keepBest(links []uint32) {
	worst, ties := b.cutoff()
	kept := b.children[:0]
	for _, child := range b.children {
		if child.score == worst && ties > 0 {
			ties--
		} else if child.score >= worst {
			continue
		}
		kept = append(kept, child)
	}
	n, mask := b.n, uint64(len(b.seen)-1)
	b.layer = b.layer[:0]
	for _, child := range kept {
		if slot, check := &b.seen[child.hash&mask], uint32(child.hash>>32); *slot != check {
			*slot = check
			b.layer = append(b.layer, child)
		}
	}
	for i, child := range b.layer {
		tiles, parent := b.spare[i*n:(i+1)*n], int(child.parent/4)
		copy(tiles, b.boards[parent*n:])
		tiles[child.blank], tiles[child.last] = tiles[child.last], tiles[child.blank]
		links[i] = child.parent
	}
	b.boards, b.spare, b.history = b.spare, b.boards, append(b.history, links)
}

// cutoff returns the worst score that fits in the beam, and how many children of that score fit.
func (b *search) cutoff() (worst int32, ties int) {
	low, high := int32(math.MaxInt32), int32(0)
	for i := range b.children {
		low, high = min(low, b.children[i].score), max(high, b.children[i].score)
	}
	if len(b.children) <= b.width {
		return high, b.width
	}
	b.counts = slices.Grow(b.counts[:0], int(high-low+1))[:high-low+1]
	clear(b.counts)
	for i := range b.children {
		b.counts[b.children[i].score-low]++
	}
	for worst, ties = low, b.width; int(b.counts[worst-low]) < ties; worst++ {
		ties -= int(b.counts[worst-low])
	}
	return worst, ties
}

func (b *search) walkTo(depth, index int) walk {
	sides := make([]uint32, depth)
	for d := depth - 1; d >= 0; d-- {
		link := b.history[d][index]
		sides[d], index = link%4, int(link/4)
	}
	w, at := make(walk, depth), b.blankCell()
	for d, side := range sides {
		at = b.neighbors[at][side]
		w[d] = at
	}
	return w
}
