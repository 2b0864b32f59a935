package main

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

const mb = 1_000_000

// A report is the lines of three tables.
type report struct{ races, budgets, growth [][]string }

func (r report) markdown() string {
	return table("Beside peers", r.races,
		"Work", "Time", "One thread", "Memory", "Peer", "Its time", "Its memory", "Speed (one thread)", "Targets") +
		table("Pictures and pages", r.budgets, "Work", "Time", "One thread", "Memory", "File", "Targets") +
		table("Growth", r.growth, "Work", "Size", "Time", "One thread", "Memory", "Time each", "Memory each", "Targets")
}

func table(title string, lines [][]string, header ...string) string {
	if len(lines) == 0 {
		return ""
	}
	var text strings.Builder
	fmt.Fprintf(&text, "\n### %s\n\n| %s |\n|%s\n", title, strings.Join(header, " | "), strings.Repeat("---|", len(header)))
	for _, line := range lines {
		fmt.Fprintf(&text, "| %s |\n", strings.Join(line, " | "))
	}
	return text.String()
}

func verdict(target string, met bool) string {
	if met {
		return target + ": met"
	}
	return target + ": **MISSED**"
}

// list joins the items that are not empty.
func list(items ...string) string {
	return strings.Join(slices.DeleteFunc(items, func(item string) bool { return item == "" }), "; ")
}

func duration(d time.Duration) string {
	value := float64(d)
	for _, unit := range []string{"ns", "µs", "ms"} {
		if value < 999.5 {
			return figure(value) + " " + unit
		}
		value /= 1000
	}
	return figure(value) + " s"
}

func megabytes(bytes int64) string { return figure(float64(bytes)/mb) + " MB" }

func times(ratio float64) string { return figure(ratio) + "x" }

// figure writes three digits, or the whole number if that is longer.
func figure(value float64) string {
	switch {
	case value >= 99.95:
		return number(value)
	case value < 0.001:
		return "0"
	}
	return strconv.FormatFloat(value, 'g', 3, 64)
}

// number rounds to a whole number, with commas.
func number(value float64) string {
	digits := strconv.FormatFloat(math.Round(value), 'f', 0, 64)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}
