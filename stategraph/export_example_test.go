package stategraph_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/slidegraph/slidegraph/graphviz"
	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/stategraph"
)

func ExampleGraph_WriteSVG() {
	ctx := context.Background()
	p, _, err := notation.Parse([]byte("*.A/**B"), notation.Options{})
	if err != nil {
		log.Fatal(err)
	}
	g, err := stategraph.Build(ctx, p, stategraph.Options{})
	if err != nil {
		log.Fatal(err)
	}
	var svg strings.Builder
	if err := g.WriteSVG(ctx, &svg, stategraph.DrawOptions{Renderer: graphviz.Renderer{}}); err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(svg.String(), "move path"), "moves are lit")
	// Output: 17 moves are lit
}
