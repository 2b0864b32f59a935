package graphviz

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"testing"
)

// ring returns a cycle of n nodes, placed on a parabola for nop2.
func ring(n int) []byte {
	dot := []byte("graph { mode=sgd\n")
	for v := range n {
		dot = fmt.Appendf(dot, "n%d [pos=\"%d,%d\"]; n%d -- n%d\n", v, 90*v, 9*v*v, v, (v+1)%n)
	}
	return append(dot, '}')
}

func TestEveryEngineGivesEveryFormatAndRepeatsItself(t *testing.T) {
	edgeMark := map[string]string{"svg": `class="edge"`, "dot": " -- ", "plain": "\nedge ", "json": `"tail":`}
	for _, engine := range engines {
		for _, format := range formats {
			first, err := Renderer{}.Render(t.Context(), ring(9), engine, format)
			if edges := bytes.Count(first, []byte(edgeMark[format])); err != nil || edges != 9 {
				t.Errorf("%s, %s: %d edges, error %v", engine, format, edges, err)
			}
			if again, _ := (Renderer{}).Render(t.Context(), ring(9), engine, format); engine != "sfdp" && !bytes.Equal(first, again) {
				t.Errorf("%s, %s: a second call gave other bytes", engine, format)
			}
		}
	}
}

func TestBadInputIsNamedAndSpoilsNothing(t *testing.T) {
	for _, c := range []struct{ dot, engine, format, want string }{
		{"// nothing", "dot", "svg", "no graph"},
		{" \n", "dot", "svg", "empty"},
		{"graph { a }\x00", "dot", "svg", "NUL"},
		{"graph {\na -- }", "dot", "svg", "syntax error in line 2 "},
		{"graph {\na -- }", "dot", "svg", "syntax error in line 2 "},
		{"graph{a[label=<<b>x>]}", "dot", "svg", "in label of node a"},
		{"graph{a[label=<<b>x>, color=nope]}", "neato", "svg", "in label of node a"},
		{"graph{a--b[label=<<b>x>]}", "dot", "svg", "in label of edge"},
		{`graph{a[shape=record, label="{a"]}`, "dot", "svg", "bad label"},
		{"/* {", "dot", "svg", "no graph"},
		{`"{`, "dot", "svg", "no graph"},
		{"<<{", "dot", "svg", "no graph"},
		{`graph { a [label="open`, "dot", "svg", "syntax error"},
		{"graph { a }", "spring", "svg", `engine "spring"`},
		{"graph { a }", "dot", "png", `format "png"`},
	} {
		output, err := Renderer{}.Render(t.Context(), []byte(c.dot), c.engine, c.format)
		if output != nil || err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q: got %d bytes and error %v, want one with %q", c.dot, len(output), err, c.want)
		}
		if _, err := (Renderer{}).Render(t.Context(), ring(3), "neato", "svg"); err != nil {
			t.Errorf("after %q: %v", c.dot, err)
		}
	}
}

func TestTextAfterAGraphIsNotLeftForTheNextCall(t *testing.T) {
	for _, rest := range []string{"graph{b} graph{c}", "}", "/* open", "graph{b[color=nope]}"} {
		for range 2 {
			output, err := Renderer{}.Render(t.Context(), []byte("graph{a[color=nope]} "+rest), "dot", "plain")
			if err != nil || !bytes.Contains(output, []byte("node a ")) {
				t.Errorf("before %q: got %q, error %v", rest, output, err)
			}
		}
	}
}

func TestGoroutinesTakeTurns(t *testing.T) {
	var group sync.WaitGroup
	for n := 3; n < 15; n++ {
		group.Go(func() {
			svg, err := Renderer{}.Render(t.Context(), ring(n), "neato", "svg")
			if nodes := bytes.Count(svg, []byte(`class="node"`)); err != nil || nodes != n {
				t.Errorf("ring of %d: %d nodes, error %v", n, nodes, err)
			}
		})
	}
	group.Wait()
}

func TestWaitingCallHeedsItsContext(t *testing.T) {
	busy <- struct{}{}
	defer func() { <-busy }()
	ctx, cancel := context.WithCancel(t.Context())
	go cancel()
	if _, err := (Renderer{}).Render(ctx, ring(3), "dot", "svg"); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want context.Canceled", err)
	}
}
