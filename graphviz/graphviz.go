// Package graphviz lays out and renders DOT with Graphviz compiled to
// WebAssembly, so that none need be installed. Its [Renderer] plugs into the
// stategraph package.
//
// Importing it has a price, which is why nothing else in the library does.
// Before main starts, github.com/goccy/go-graphviz compiles Graphviz: that takes
// seconds the first time, and about 50 ms once the result is cached in the
// folder go-graphviz under [os.TempDir]. It panics if that cache is damaged or
// belongs to another user.
package graphviz

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	gv "github.com/goccy/go-graphviz"

	"github.com/slidegraph/slidegraph/internal/limit"
)

var (
	engines = []string{"dot", "neato", "nop2", "sfdp"}
	// PNG is left out because go-graphviz paints it without edges.
	formats = []string{"dot", "json", "plain", "svg"}
)

var errNoGraph = errors.New("the input holds no graph")

// busy is held while Graphviz runs: a process has one copy, with global state.
var busy = make(chan struct{}, 1)

// A Renderer runs Graphviz in this process. The zero value is ready. It is safe
// to use from several goroutines, whose calls take turns.
type Renderer struct{}

// Render lays out a graph with an engine ("dot", "neato", "sfdp", or "nop2" to
// keep the positions given) and returns it in a format ("svg", "dot", "plain"
// or "json"). The result is repeatable, except that sfdp's depends on earlier calls.
//
// Render returns as soon as ctx ends. Graphviz itself cannot be interrupted: it
// finishes in the background, and later calls wait for it.
func (Renderer) Render(ctx context.Context, dot []byte, engine, format string) ([]byte, error) {
	if err := check(dot, engine, format); err != nil {
		return nil, fmt.Errorf("graphviz: %w", err)
	}
	if err := limit.Stopped(ctx); err != nil {
		return nil, err
	}
	select {
	case busy <- struct{}{}:
	case <-ctx.Done():
		return nil, limit.Stopped(ctx)
	}
	var (
		output []byte
		err    error
		done   = make(chan struct{})
	)
	dot = bytes.Clone(dot) // the work may outlive this call
	go func() {
		output, err = render(dot, engine, format)
		<-busy
		close(done)
	}()
	select {
	case <-ctx.Done():
		return nil, limit.Stopped(ctx)
	case <-done:
	}
	if err != nil {
		// Only the first line is of use: a WebAssembly stack trace may follow.
		message, _, _ := strings.Cut(strings.TrimSpace(err.Error()), "\n")
		return nil, errors.New("graphviz: " + message)
	}
	return output, nil
}

func check(dot []byte, engine, format string) error {
	switch {
	case !slices.Contains(engines, engine):
		return fmt.Errorf("unknown engine %q: use one of %s", engine, strings.Join(engines, ", "))
	case !slices.Contains(formats, format):
		return fmt.Errorf("unknown format %q: use one of %s", format, strings.Join(formats, ", "))
	case len(bytes.TrimSpace(dot)) == 0:
		return errors.New("the input is empty")
	case bytes.IndexByte(dot, '{') < 0:
		return errNoGraph
	case bytes.IndexByte(dot, 0) >= 0:
		return errors.New("the input holds a NUL byte")
	}
	return nil
}

func render(dot []byte, engine, format string) (output []byte, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			output, err = nil, fmt.Errorf("internal fault: %v", fault)
		}
	}()
	graph, err := gv.ParseBytes(dot)
	if err != nil && strings.Contains(err.Error(), "syntax error") {
		return nil, err
	}
	if graph == nil { // any other message is left over from an earlier graph
		return nil, errNoGraph
	}
	defer func() { _ = graph.Close() }() // the output is already copied
	ctx := context.Background()
	graphviz, err := gv.New(ctx)
	if err != nil {
		return nil, err
	}
	var buffer bytes.Buffer
	err = graphviz.SetLayout(gv.Layout(engine)).Render(ctx, graph, gv.Format(format), &buffer)
	// Close reports every error since the process began, so its result says nothing of this graph.
	_ = graphviz.Close()
	if err == nil && buffer.Len() == 0 {
		err = fmt.Errorf("%s gave no %s output", engine, format)
	}
	return buffer.Bytes(), err
}
