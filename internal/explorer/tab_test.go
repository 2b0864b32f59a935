package explorer

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

func run[T any](t tab, action chromedp.Action[T]) T {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// eval returns the value of a script, in which $ and $$ select one element and all.
func eval[T any](t tab, format string, args ...any) T {
	t.Helper()
	const prelude = `const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)];`
	return run(t, chromedp.Evaluate[T]("{"+prelude+fmt.Sprintf(format, args...)+"}", chromedp.EvalAwaitPromise))
}

func (t tab) waitFor(condition string) {
	t.Helper()
	for deadline := time.Now().Add(patience); !eval[bool](t, "%s", condition); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still false: %s", condition)
		}
	}
}

// load opens the page afresh.
func (t tab) load(fragment string) {
	t.Helper()
	if strings.HasPrefix(run(t, chromedp.Location()), t.url) {
		run(t, chromedp.Navigate("about:blank"))
	}
	run(t, chromedp.Navigate(t.url+fragment))
	t.settle()
}

// settle waits until the graph is drawn in full.
func (t tab) settle() {
	t.Helper()
	t.waitFor(`$("#stage").ariaBusy === "false"`)
}

func (t tab) text(selector string) string {
	t.Helper()
	return eval[string](t, `$(%q).textContent`, selector)
}

func (t tab) wantText(selector, want string) {
	t.Helper()
	if got := t.text(selector); got != want {
		t.Fatalf("%s reads %q, want %q", selector, got, want)
	}
}

// board returns the position on the playing board.
func (t tab) board() string {
	t.Helper()
	return eval[string](t, `$("#find").value`)
}

func (t tab) wantBoard(want string) {
	t.Helper()
	if got := t.board(); got != want {
		t.Fatalf("the board is %s, want %s", got, want)
	}
}

type box struct {
	X      float64 `json:"x"`
	Y      float64 `json:"y"`
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
}

func (b box) centre() (x, y float64) { return b.X + b.Width/2, b.Y + b.Height/2 }

func (t tab) box(selector string) box {
	t.Helper()
	return eval[box](t, `$(%[1]q).scrollIntoView({block: "nearest"}); $(%[1]q).getBoundingClientRect().toJSON()`, selector)
}

// click uses the mouse, so it misses an element that something else covers.
func (t tab) click(selector string) {
	t.Helper()
	run(t, chromedp.MouseClickXY(t.box(selector).centre()))
}

func (t tab) press(keys ...string) {
	t.Helper()
	run(t, chromedp.KeyEvent(strings.Join(keys, "")))
}

// find types a board into the page's box and returns the page's complaint, if any.
func (t tab) find(board string) string {
	t.Helper()
	return eval[string](t, `$("#find").value = %q; $("#finder").requestSubmit(); $("#find-fault").textContent`, board)
}

func pieceNamed(label string) string { return fmt.Sprintf(`.piece[aria-label^="%s,"]`, label) }
