package engine

import "github.com/slidegraph/slidegraph/internal/parallel"

// A layer is expanded in rounds. In a round, threads make the moves of a share
// of the layer each, and look the results up in a table that nobody changes. Then
// one thread adds what was new, share by share. States are thus found in just the
// order of a plain breadth-first search.

// nextRound splits off the first states of a layer, as a share for each thread.
func (s *Space) nextRound(layer []Key, shares [][]Key) (_ [][]Key, rest []Key) {
	const movesPerShare = 1 << 18
	size := min(max(movesPerShare/(s.pieces*s.blanks), 16), 4096)
	threads := 1
	if len(layer) >= size/2 {
		threads = min(parallel.Workers(), len(layer)/(size/4))
	}
	if threads == 1 {
		size /= 16 // no thread to wake, so stay within the nearest cache
	} else {
		size = min(size, (len(layer)+threads-1)/threads)
	}
	shares = shares[:0]
	for range threads {
		n := min(size, len(layer))
		shares, layer = append(shares, layer[:n]), layer[n:]
	}
	return shares, layer
}
