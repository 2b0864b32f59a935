package cli

import (
	"errors"
	"flag"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/slidegraph/slidegraph/internal/limit"
	"github.com/slidegraph/slidegraph/internal/spell"
)

// A choice is a flag that takes one of a few words. Help and completion list them.
type choice struct {
	value *string
	among []string
}

// choiceFlag declares a [choice]. The initial value may be "" for "not given".
func choiceFlag(flags *flag.FlagSet, name, initial, usage string, among ...string) *string {
	flags.Var(&choice{&initial, among}, name, usage)
	return &initial
}

func (c *choice) String() string { return *c.value }

func (c *choice) Set(text string) error {
	if !slices.Contains(c.among, text) {
		return errors.New("choose " + spell.List(c.among, "or"))
	}
	*c.value = text
	return nil
}

// choices is a flag that takes several of a few words, with commas or by being repeated.
type choices struct{ chosen, among []string }

func (c *choices) String() string { return strings.Join(c.chosen, ",") }

func (c *choices) Set(text string) error {
	for word := range strings.SplitSeq(text, ",") {
		if word = strings.TrimSpace(word); !slices.Contains(c.among, word) {
			return errors.New("choose among " + spell.List(c.among, "and") + ", with commas between them")
		}
		c.chosen = append(c.chosen, word)
	}
	return nil
}

func (c *choices) has(word string) bool { return slices.Contains(c.chosen, word) }

// A freeText flag takes any text, and has some words for completion to offer.
type freeText struct {
	value    *string
	examples func() []string
}

func (f *freeText) String() string { return *f.value }

func (f *freeText) Set(text string) error {
	if text == "" {
		return errors.New("it cannot be empty")
	}
	*f.value = text
	return nil
}

// A duration is written as Go writes it, or as a number of seconds. Zero is no limit.
type duration time.Duration

func (d *duration) String() string {
	if *d == 0 {
		return ""
	}
	return time.Duration(*d).String()
}

func (d *duration) Set(text string) error {
	if strings.Trim(text, "0123456789.") == "" {
		text += "s"
	}
	value, err := time.ParseDuration(text)
	if err != nil || value < 0 {
		return errors.New("write a time such as 500ms, 30s or 5m")
	}
	*d = duration(value)
	return nil
}

// A byteSize is a number and a unit: powers of 1000 for MB and the like, and of
// 1024 for MiB or a bare M.
type byteSize int64

func (b *byteSize) String() string {
	if *b == 0 {
		return ""
	}
	return limit.Bytes(int64(*b))
}

func (b *byteSize) Set(text string) error {
	unit := strings.TrimLeft(text, "0123456789.")
	number, err := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
	units := map[string]float64{"": 1, "B": 1}
	for i, prefix := range []string{"K", "M", "G", "T"} {
		binary, decimal := math.Pow(1024, float64(i+1)), math.Pow(1000, float64(i+1))
		units[prefix], units[prefix+"I"], units[prefix+"IB"], units[prefix+"B"] = binary, binary, binary, decimal
	}
	size := number * units[strings.ToUpper(strings.TrimSpace(unit))]
	if err != nil || size < 1 {
		return errors.New("write a size such as 256MiB or 4GB")
	}
	*b = byteSize(min(size, 1<<60))
	return nil
}

// A movesRange is the value of --moves: N, A-B, -1 or max.
type movesRange struct {
	text      string
	low, high int
}

// within returns the ends of the range, which for "max" depend on the answers.
func (r *movesRange) within(answers []int) (low, high int) {
	if r.text == "max" {
		high = slices.Max(answers)
		return max(high, 0), high
	}
	return r.low, r.high
}

func (r *movesRange) String() string { return r.text }

func (r *movesRange) Set(text string) error {
	r.text = text
	switch text {
	case "max":
		return nil
	case "-1":
		r.low, r.high = -1, -1
		return nil
	}
	from, to, isRange := strings.Cut(text, "-")
	if !isRange {
		to = from
	}
	var badLow, badHigh error
	r.low, badLow = strconv.Atoi(from)
	r.high, badHigh = strconv.Atoi(to)
	if badLow != nil || badHigh != nil || r.low > r.high {
		return errors.New("write a number, a rising range such as 10-15, or max")
	}
	return nil
}
