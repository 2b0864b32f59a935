package main

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/notation"
	"github.com/slidegraph/slidegraph/stategraph"
)

// deepen reads a board, its goal and a depth. It solves until the search has ruled
// out every solution of that many moves, and answers the depth.
func deepen(words []string, timed func(func())) (string, error) {
	if len(words) != 3 {
		return "", errors.New("want a board, a goal and a depth")
	}
	depth, err := strconv.Atoi(words[2])
	if err != nil {
		return "", err
	}
	p, _, err := notation.Parse([]byte(words[0]), notation.Options{Goal: words[1]})
	if err != nil {
		return "", err
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	ctx = limit.WithProgress(ctx, func(progress limit.Progress) {
		if progress.Bound > depth {
			stop()
		}
	})
	timed(func() { _, err = stategraph.Solve(ctx, p, stategraph.Options{}) })
	var stopped *stategraph.BoundError
	if !errors.As(err, &stopped) || !errors.Is(err, context.Canceled) {
		return "", fmt.Errorf("the search ended before that depth: %w", err)
	}
	return strconv.Itoa(stopped.AtLeast - 1), nil
}
