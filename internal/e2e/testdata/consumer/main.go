// This program uses the library from another module.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/stategraph"
)

func main() {
	p, _, err := notation.Parse([]byte("* A\n**B\n"), notation.Options{})
	if err != nil {
		log.Fatal(err)
	}
	solution, err := stategraph.Solve(context.Background(), p, stategraph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(len(solution.Steps))
}
