package worker

import (
	"context"
	"os"
	"os/signal"
	"sync"
)

// argument marks a process as a worker, also to someone who lists processes.
const argument = "--drawing-worker"

// Summoned reports whether a [Renderer] started this process.
func Summoned() bool { return len(os.Args) == 2 && os.Args[1] == argument }

var (
	requests  chan message
	listening sync.Once
)

// Listen ties a worker's life to its parent's: it exits when its input closes.
// Calling it before [Serve] covers the seconds in which Graphviz is compiled.
func Listen() {
	listening.Do(func() {
		signal.Ignore(os.Interrupt) // Ctrl-C reaches both processes, and the parent decides
		requests = make(chan message, 1)
		go func() {
			for {
				request, err := receive(os.Stdin, requestFields)
				if err != nil {
					os.Exit(0)
				}
				requests <- request
			}
		}()
	})
}

// Serve answers the parent's requests with render for as long as the parent listens.
func Serve(render func(ctx context.Context, dot []byte, engine, format string) ([]byte, error)) {
	Listen()
	var output, failure []byte
	for send(os.Stdout, output, failure) == nil {
		request := <-requests
		var err error
		output, err = render(context.Background(), request[requestDOT], string(request[requestEngine]), string(request[requestFormat]))
		if failure = nil; err != nil {
			failure = []byte(err.Error())
		}
	}
}
