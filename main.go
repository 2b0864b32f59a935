// Slidegraph turns a sliding puzzle into its state graph, answers questions
// about it exactly, and draws it. Run "slidegraph help" for its commands.
package main

import (
	"os"

	"github.com/slidegraph/slidegraph/graphviz"
	"github.com/slidegraph/slidegraph/internal/startup"
	"github.com/slidegraph/slidegraph/internal/worker"
)

// Normally only a drawing worker gets this far: see package startup.
func main() {
	if worker.IsWorker() {
		worker.Serve(graphviz.Renderer{}.Render)
		return
	}
	os.Exit(startup.Run())
}
