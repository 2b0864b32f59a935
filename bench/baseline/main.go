// Baseline holds the textbook programs that stand in for peers which are not
// installed. It shares no code with slidegraph, and speaks the protocol of
// package trial.
package main

import (
	"strconv"
	"strings"

	"github.com/slidegraph/slidegraph/bench/internal/trial"
)

func main() {
	trial.Main(map[string]trial.Task{"count": count, "korf": korf})
}

func count(boards []string, timed func(func())) (string, error) {
	var states int
	timed(func() { states = reachable(boards[0]) })
	return strconv.Itoa(states), nil
}

func korf(boards []string, timed func(func())) (string, error) {
	answers := make([]string, len(boards))
	for i, text := range boards {
		board, err := readFifteen(text)
		if err != nil {
			return "", err
		}
		timed(func() { answers[i] = strconv.Itoa(board.fewestMoves()) })
	}
	return strings.Join(answers, ","), nil
}
