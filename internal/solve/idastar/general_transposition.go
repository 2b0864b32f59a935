package idastar

import (
	"context"
	"encoding/binary"
	"math/bits"
	"sync/atomic"

	"github.com/slidegraph/slidegraph/internal/limit"
)

// transpositionShare is the part of the memory ceiling that the table may hold.
const transpositionShare = 4

// A transpositions table remembers positions that were met, as far as there is
// room, so that the search skips other paths to them. Threads share it. It prunes
// only what lies on no shortest solution, so what it forgets changes no result.
//
// An entry is a header and the whole board. The header holds a lock, the least
// depth at which the position was met, and the bound of the pass that finished it.
type transpositions struct {
	words   []uint64
	width   int // of an entry
	entries uint64
}

const locked = 1 << 63

func header(depth, finishedIn int) uint64 { return uint64(depth+1)<<32 | uint64(finishedIn) }

// resize makes room for some entries, if that is much more and memory allows it.
// The length of a board is a multiple of 8.
func (t *transpositions) resize(ctx context.Context, entries int64, boardBytes int) {
	t.width = 1 + boardBytes/8
	entries = min(entries, limit.Memory(ctx)/transpositionShare/int64(8*t.width))
	for ; entries > 2*int64(t.entries); entries /= 2 {
		if limit.Reserve(ctx, 2*8*entries*int64(t.width)) != nil { // leave as much again for the rest
			continue
		}
		if words, err := limit.Make[uint64](ctx, int(entries)*t.width); err == nil {
			t.words, t.entries = words, uint64(entries)
		}
	}
}

// entry returns the only entry that may hold a board.
func (t *transpositions) entry(board []tile) []uint64 {
	var hash uint64
	for ; len(board) > 0; board = board[8:] {
		high, low := bits.Mul64(hash^binary.LittleEndian.Uint64(board)^0xa0761d6478bd642f, 0x9e3779b97f4a7c15)
		hash = high ^ low
	}
	index, _ := bits.Mul64(hash*0x9e3779b97f4a7c15, t.entries)
	return t.words[int(index)*t.width:][:t.width]
}

// visit records that a board was met at some depth, and with what outcome: 0 on
// the way down, and the bound on the way back. It reports whether there is no need
// to search on: the board has a shorter path, or this pass is done with it.
func visit(entry []uint64, board []tile, depth, bound, finishedIn int) (skip bool) {
	old := atomic.LoadUint64(&entry[0])
	if old&locked != 0 || !atomic.CompareAndSwapUint64(&entry[0], old, old|locked) {
		return false
	}
	same := old != 0
	for i := range entry[1:] {
		word := binary.LittleEndian.Uint64(board[8*i:])
		same = same && entry[1+i] == word
		entry[1+i] = word
	}
	next := header(depth, finishedIn)
	if skip = same && (old < header(depth, 0) || old == header(depth, bound)); skip {
		next = old
	}
	atomic.StoreUint64(&entry[0], next)
	return skip
}
