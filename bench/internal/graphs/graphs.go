// Package graphs prepares what slidegraph's timed programs work on.
package graphs

import (
	"context"

	"github.com/slidegraph/slidegraph/internal/graph"
	"github.com/slidegraph/slidegraph/internal/graph/csr"
	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/puzzle"
	"github.com/slidegraph/slidegraph/stategraph"
)

// Puzzle reads a board, with its usual rules, metric and goal.
func Puzzle(board string) (*puzzle.Puzzle, error) {
	p, _, err := notation.Parse([]byte(board), notation.Options{})
	return p, err
}

// Reachable builds the graph of the states that a board leads to.
func Reachable(board string) (*stategraph.Graph, error) {
	p, err := Puzzle(board)
	if err != nil {
		return nil, err
	}
	return stategraph.Build(context.Background(), p, stategraph.Options{Scope: stategraph.Reachable})
}

// Flat is [Reachable] as bare arrays, which say nothing of the puzzle.
func Flat(board string) (*csr.Graph, error) {
	g, err := Reachable(board)
	if err != nil {
		return nil, err
	}
	return graph.Of(g).Adjacency, nil
}
