package stategraph_test

import (
	"context"
	"fmt"
	"log"

	"gonum.org/v1/gonum/graph/topo"

	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/stategraph"
)

func ExampleSolve() {
	p, _, err := notation.Parse([]byte("* A\n**B\n"), notation.Options{})
	if err != nil {
		log.Fatal(err)
	}
	solution, err := stategraph.Solve(context.Background(), p, stategraph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	last := solution.Steps[len(solution.Steps)-1]
	fmt.Println(len(solution.Steps), "moves, ending at", last.Board)
	// Output: 17 moves, ending at **B/*.A
}

func ExampleAnalyze() {
	p, _, err := notation.Parse([]byte("BAAC/BAAC/DEEF/DGHF/I..J"), notation.Options{})
	if err != nil {
		log.Fatal(err)
	}
	stats, err := stategraph.Analyze(context.Background(), p, stategraph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(stats.States, "states in", stats.Components, "components, diameter", *stats.Diameter)
	fmt.Println(stats.Start.OptimalPaths, "solutions of", *stats.Start.Moves, "moves")
	// Output:
	// 65880 states in 898 components, diameter 145
	// 256 solutions of 81 moves
}

// A Graph works with any of gonum's algorithms.
func ExampleBuild() {
	p, _, err := notation.Parse([]byte("324/15."), notation.Options{})
	if err != nil {
		log.Fatal(err)
	}
	g, err := stategraph.Build(context.Background(), p, stategraph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, component := range topo.ConnectedComponents(g) {
		fmt.Println(len(component), "states")
	}
	// Output:
	// 360 states
	// 360 states
}
