package main

import "testing"

func TestReachable(t *testing.T) {
	for board, want := range map[string]int{"123/45.": 360, "12/34/.5": 360, "*.A/**B": 120, "AB*./": 4} {
		if got := reachable(board); got != want {
			t.Errorf("%s: %d states, want %d", board, got, want)
		}
	}
}
