package cli

import (
	"flag"
	"testing"
)

func TestFlagValues(t *testing.T) {
	const refused = "refused"
	for _, c := range []struct {
		value flag.Value
		reads map[string]string
	}{
		{new(byteSize), map[string]string{
			"2GiB": "2GiB", "256m": "256MiB", "1.5 G": "1.5GiB", "1000MB": "954MiB", "65536": "64KiB", "9999999999TiB": "1EiB",
			"": refused, "0": refused, "-1G": refused, "GiB": refused, "1PB": refused, "1e9": refused, "2Gx": refused,
		}},
		{new(duration), map[string]string{
			"90s": "1m30s", "1.5": "1.5s", "0": "", "": refused, "-1s": refused, "1 day": refused, ".": refused,
		}},
		{new(movesRange), map[string]string{
			"7": "7", "0-3": "0-3", "max": "max", "-1": "-1", "": refused, "3-": refused, "5-4": refused, "-2": refused, "1--1": refused,
		}},
	} {
		for text, want := range c.reads {
			got := refused
			if c.value.Set(text) == nil {
				got = c.value.String()
			}
			if got != want {
				t.Errorf("%T %q: got %q, want %q", c.value, text, got, want)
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
