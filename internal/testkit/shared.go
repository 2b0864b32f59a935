// Package testkit holds what the tests of several packages need.
package testkit

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slidegraph/slidegraph/puzzle"
)

// Root returns the folder that holds go.mod.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("no go.mod above the working directory")
	return ""
}

// Shared returns the path of reference data that is kept beside the checkout,
// and skips the test if it is not there.
func Shared(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join(Root(t), "..", "shared", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("no reference data: %v", err)
	}
	return path
}

// Table reads a tab-separated [Shared] file: a map for each row, keyed by the header.
func Table(t testing.TB, name string) []map[string]string {
	t.Helper()
	text, err := os.ReadFile(Shared(t, name))
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimSpace(string(text)), "\n")
	header := strings.Split(lines[0], "\t")
	var rows []map[string]string
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, field := range strings.Split(line, "\t") {
			row[header[i]] = field
		}
		rows = append(rows, row)
	}
	return rows
}

// Board reads the canonical form alone, so that tests need not lean on the notation package.
func Board(t testing.TB, text string) puzzle.Board {
	t.Helper()
	separator := ""
	if strings.Contains(text, ",") {
		separator = ","
	}
	var rows [][]string
	for row := range strings.SplitSeq(strings.TrimSuffix(text, "/"), "/") {
		rows = append(rows, strings.Split(row, separator))
	}
	b, err := puzzle.NewBoard(rows)
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	return b
}

// Puzzle returns the puzzle of a canonical board. An empty goal is the usual one.
func Puzzle(t testing.TB, board, goal string, rules puzzle.Rules, metric puzzle.Metric) *puzzle.Puzzle {
	t.Helper()
	opts := puzzle.Options{Rules: rules, Metric: metric}
	if goal != "" {
		opts.Goal = puzzle.Match(Board(t, goal))
	}
	p, err := puzzle.New(Board(t, board), opts)
	if err != nil {
		t.Fatalf("%s: %v", board, err)
	}
	return p
}
