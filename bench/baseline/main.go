// Baseline is the textbook breadth-first search that stands in for a peer which is not
// installed. It shares no code with slidegraph, and speaks the protocol of
// package trial.
package main

import (
	"strconv"

	"github.com/slidegraph/slidegraph/bench/internal/trial"
)

func main() {
	trial.Main(map[string]trial.Task{"count": count})
}

func count(boards []string, timed func(func())) (string, error) {
	var states int
	timed(func() { states = reachable(boards[0]) })
	return strconv.Itoa(states), nil
}
