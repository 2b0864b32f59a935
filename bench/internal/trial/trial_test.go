package trial

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestServeTimesOnlyTheWork(t *testing.T) {
	tasks := map[string]Task{"join": func(boards []string, timed func(func())) (string, error) {
		time.Sleep(time.Hour)
		timed(func() { time.Sleep(time.Second) })
		timed(func() { time.Sleep(time.Second / 2) })
		return strings.Join(boards, "+"), nil
	}}
	var out strings.Builder
	synctest.Test(t, func(t *testing.T) { // on a clock that only sleeping moves
		if err := Serve(tasks, []string{"join", "2"}, strings.NewReader("a\nb\n"), &out); err != nil {
			t.Fatal(err)
		}
	})
	if want := strings.Repeat("1.500000000 a+b\n", 2); out.String() != want {
		t.Errorf("got %q, want %q", &out, want)
	}
	if Serve(tasks, []string{"split", "1"}, strings.NewReader("a"), &out) == nil {
		t.Error("an unknown task was served")
	}
}

func TestBest(t *testing.T) {
	best, answer, err := Best("0.5 81\n0.25 81\n1 81\n")
	if best != 250*time.Millisecond || answer != "81" || err != nil {
		t.Errorf("got %v, %q, %v", best, answer, err)
	}
	for _, bad := range []string{"", "81", "fast 81", "0 81", "NaN 81", "1 81\n1 82"} {
		if _, _, err := Best(bad); err == nil {
			t.Errorf("%q was accepted", bad)
		}
	}
}
