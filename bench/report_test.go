package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestRaceVerdicts(t *testing.T) {
	ours := pair{result{time: 10 * time.Millisecond, memory: 20 * mb}, 20 * time.Millisecond}
	found := program{argv: []string{"peer"}}
	for _, c := range []struct {
		race race
		peer result
		want string
	}{
		{race{peer: found, speed: 5}, result{time: 50 * time.Millisecond}, "5x (2.5x)|speed 5x: met"},
		{race{peer: found, speed: 5}, result{time: 49 * time.Millisecond}, "speed 5x: **MISSED**"},
		{race{peer: found, speed: 1.0 / 3}, result{time: 3 * time.Millisecond}, "within 3x: **MISSED**"},
		{race{peer: found, speed: 5, peerScale: 100}, result{time: time.Millisecond}, "10x (5x)|speed 5x: met"},
		{race{peer: found, speed: 1000}, result{time: time.Minute, capped: true}, "over 6,000x (3,000x)|speed 1,000x: met"},
		{race{peer: found, speed: 1000}, result{time: time.Second, capped: true}, "speed 1,000x: not shown"},
		{race{speed: 2, memory: 16 * mb}, result{}, "not found|||speed 2x: not compared; memory under 16 MB: **MISSED**"},
	} {
		if got := strings.Join(c.race.line(ours, c.peer), "|"); !strings.HasSuffix(got, c.want) {
			t.Errorf("got %s\nwant it to end in %s", got, c.want)
		}
	}
}

func TestTheManualGetsNoTargets(t *testing.T) {
	line := budget{work: "draw", time: time.Second}.line(pair{result{time: time.Minute}, time.Minute})
	r := report{budgets: [][]string{line}}
	if own, manual := r.markdown(), r.figures(); !strings.Contains(own, "MISSED") ||
		!strings.HasSuffix(manual, "| File |\n|---|---|---|---|---|\n| draw | 60 s | 60 s | 0 MB |  |\n") {
		t.Errorf("the benchmark prints%s\nand the manual gets%s", own, manual)
	}
}

func TestDrift(t *testing.T) {
	falling := []float64{8, 4, 2}
	if got := (series{}).drift("time", falling, 3); got != "time each 0.25x, at most 3x: met" {
		t.Error(got)
	}
	if got := (series{level: true}).drift("time", falling, 3); got != "time each 4x, at most 3x: **MISSED**" {
		t.Error(got)
	}
}

func TestRewriteKeepsTheRestOfThePage(t *testing.T) {
	text, err := os.ReadFile(filepath.Join("..", page))
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "page.md")
	if err := os.WriteFile(path, text, 0o600); err != nil {
		t.Fatal(err)
	}
	for _, figures := range []string{"older\n", "newer\n"} {
		if err := rewrite(path, figures); err != nil {
			t.Fatal(err)
		}
	}
	before, _, _ := strings.Cut(string(text), figuresStart)
	_, after, _ := strings.Cut(string(text), figuresEnd)
	if got, _ := os.ReadFile(path); string(got) != before+figuresStart+"\nnewer\n\n"+figuresEnd+after {
		t.Errorf("got %s", got)
	}
}
