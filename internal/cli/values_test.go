package cli

import (
	"testing"

	"github.com/slidegraph/slidegraph/internal/limit"
)

func TestFlagValues(t *testing.T) {
	const refused = "refused"
	var v flagValues
	for _, c := range []struct {
		name  string
		spell func() string
		reads map[string]string
	}{
		{"max-memory", func() string { return limit.Bytes(int64(v.maxMemory)) }, map[string]string{
			"2GiB": "2GiB", "256m": "256MiB", "1.5 G": "1.5GiB", "1000MB": "954MiB", "65536": "64KiB", "9999999999TiB": "1EiB",
			"": refused, "0": refused, "-1G": refused, "GiB": refused, "1PB": refused, "1e9": refused, "2Gx": refused,
		}},
		{"timeout", func() string { return v.timeout.String() }, map[string]string{
			"90s": "1m30s", "1.5": "1.5s", "0": "0s", "": refused, "-1s": refused, "1 day": refused, ".": refused,
		}},
		{"moves", func() string { return v.moves.text }, map[string]string{
			"7": "7", "0-3": "0-3", "max": "max", "-1": "-1", "": refused, "3-": refused, "5-4": refused, "-2": refused, "1--1": refused,
		}},
	} {
		f, _ := flagNamed(boardsCommand().allFlags(&v), c.name)
		for text, want := range c.reads {
			got := refused
			if f.set(text) == nil {
				got = c.spell()
			}
			if got != want {
				t.Errorf("%s %q: got %q, want %q", c.name, text, got, want)
			}
		}
	}
}

func TestNearest(t *testing.T) {
	for word, want := range map[string]string{"slove": "solve", "SOLVE": "solve", "stat": "stats", "comp": "completion", "frobnicate": "", "x": ""} {
		if got, _ := nearest(word, []string{"solve", "stats", "completion"}); got != want {
			t.Errorf("%q: got %q, want %q", word, got, want)
		}
	}
}
