// Package puzzle defines sliding puzzles: boards, goals, and the rules by which
// pieces move.
//
// The rules here are written to be read, not to be fast. Every answer that the
// rest of slidegraph finds is replayed with them, and the fast code is tested
// against them.
package puzzle
