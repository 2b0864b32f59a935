package notation_test

import (
	"errors"
	"runtime"
	"strings"
	"testing"

	"github.com/slidegraph/slidegraph/notation"
)

func TestTooLarge(t *testing.T) {
	row := strings.Repeat("1 ", 39) + "0\n"
	for name, text := range map[string]string{
		"text":          strings.Repeat(" ", notation.MaxText) + cards,
		"bulk":          strings.Repeat("[", 100_000),
		"rows":          strings.Repeat(row, 40),
		"size line":     "40\n" + strings.Repeat(row, 40),
		"flat":          strings.Repeat("1 ", 1599) + "0",
		"flat square":   strings.Repeat("*", 17*17-1) + ".",
		"one row":       strings.Repeat("*", 16) + "./",
		"one column":    strings.Repeat("*/", 16) + ".",
		"stripped":      strings.Repeat(strings.Repeat("*", 17)+"\n", 2) + strings.Repeat("*", 16),
		"array":         "[" + strings.Repeat("[1,0],", 17) + "]",
		"with a title":  "Large one:\n" + strings.Repeat(row, 40),
		"rows, slashed": strings.Repeat(strings.Repeat("*", 39)+"./", 40),
	} {
		if _, _, err := notation.Parse([]byte(text), notation.Options{}); !errors.Is(err, notation.ErrTooLarge) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	if err := (notation.Options{Size: "17x2"}).Check(); !errors.Is(err, notation.ErrTooLarge) {
		t.Errorf("--size 17x2: got %v", err)
	}
	mustParse(t, strings.Repeat("# a long preamble\n", 10_000)+"2\n1 0\n3 2"+strings.Repeat(" ", 100_000))
	mustParse(t, strings.Repeat(strings.Repeat("*", 16)+"\n", 15)+"AB"+strings.Repeat("*", 13))
}

// Memory allocated stands in for time, which a busy machine would make flaky.
func TestRefusingCostsInStepWithTheText(t *testing.T) {
	allocated := func(unit string, size int) float64 {
		text := []byte(strings.Repeat(unit, size/len(unit)))
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, _, err := notation.Parse(text, notation.Options{})
		runtime.ReadMemStats(&after)
		if err == nil {
			t.Fatalf("%q, repeated, was accepted", unit)
		}
		checkRefusal(t, err)
		return float64(after.TotalAlloc - before.TotalAlloc)
	}
	for _, unit := range hostileUnits {
		if small, large := allocated(unit, 1<<12), allocated(unit, 1<<15); large > 16*small {
			t.Errorf("%q: 8 times the text takes %.0f times the memory", unit, large/small)
		}
	}
}

var hostileUnits = []string{"[", "[1,", "[]", "{\"board\":", "\n", " ", ",", "/", "*/", "*\n", "1 ", "1\t2\n", "|", "+-\n|", "\"", "# a word\n", "Title\n", "\\n", "\x00", "\xff", "e\u0301",
	"6 6\n", "0 0 0 0\n", "A,H,1,1,2\n", "#*.-\n", "^11^\n", "\"a\"+", "board,goal\n"}

func BenchmarkRefusal(b *testing.B) {
	for _, unit := range hostileUnits {
		text := []byte(strings.Repeat(unit, notation.MaxText/len(unit)))
		b.Run(unit, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, _, err := notation.Parse(text, notation.Options{}); err == nil {
					b.Fatal("accepted")
				}
			}
		})
	}
}
