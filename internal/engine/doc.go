// Package engine packs positions into keys, generates moves on the keys, and
// enumerates state spaces.
//
// A [Space] picks the fastest coding that serves its puzzle's [Traits]: lanes
// for rails, a list of positions for tiles, bitboards for blocks on up to 64
// cells, and a list of anchors for all else. Four traversals run on top:
//
//   - [Enumeration] numbers states and stores their edges.
//   - [Sweep] visits breadth-first layers and stores no edges.
//   - [CompactSweep] does that with a few bytes a state, in sorted order.
//   - [Ranked] does that with a few bits a state, for distinct tiles.
//
// All give the same results in the same order on any number of threads.
package engine
