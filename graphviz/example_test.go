package graphviz_test

import (
	"context"
	"fmt"
	"log"
	"strings"

	"github.com/slidegraph/slidegraph/graphviz"
)

func ExampleRenderer_Render() {
	dot := []byte(`graph { a -- b -- c -- a }`)
	svg, err := graphviz.Renderer{}.Render(context.Background(), dot, "neato", "svg")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(strings.Count(string(svg), `class="edge"`), "edges")
	// Output: 3 edges
}
