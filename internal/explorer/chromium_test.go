package explorer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/slidegraph/slidegraph/puzzle"
)

// patience is how long a page may take over anything, on a slow and busy machine.
const patience = 2 * time.Minute

// browsers holds each Chromium that the tests have started, by its extra flag.
var (
	browsers = map[string]context.Context{}
	closers  []func()
)

func TestMain(m *testing.M) {
	m.Run()
	for _, stop := range closers {
		stop()
	}
}

func browser(t testing.TB, flag string) context.Context {
	t.Helper()
	if ctx, ok := browsers[flag]; ok {
		return ctx
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromiumPath(t)),
		chromedp.WSURLReadTimeout(patience),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("enable-unsafe-swiftshader", true), // WebGL in software, where there is no GPU
	)
	if flag != "" {
		options = append(options, chromedp.Flag(flag, true))
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	closers = append(closers, cancel, release)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting Chromium: %v", err)
	}
	browsers[flag] = ctx
	return ctx
}

func chromiumPath(t testing.TB) string {
	t.Helper()
	if testing.Short() {
		t.Skip("-short skips the browser tests")
	}
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skip("the browser tests need chromium on PATH")
	return ""
}

// A screen is how a page is viewed. The zero screen is a small, light desktop
// that asks for no motion, which spares the tests waiting for animations.
type screen struct {
	width, height int64
	phone         bool
	dark          bool
	motion        bool
	flag          string // for Chromium
}

// A tab shows one page. Its test fails if the page logs an error or asks for anything but itself.
type tab struct {
	testing.TB
	ctx context.Context
	url string
}

// pageFile writes a puzzle's page and returns its path.
func pageFile(t testing.TB, p *puzzle.Puzzle, opts Options) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "explorer.html")
	if err := os.WriteFile(path, render(t, p, opts), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// explore opens a puzzle's page and waits until it is drawn.
func explore(t testing.TB, s screen, p *puzzle.Puzzle, opts Options) tab {
	t.Helper()
	page := newTab(t, s)
	page.url = fileURL(pageFile(t, p, opts))
	page.load("")
	return page
}

func fileURL(path string) string { return "file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/") }

func newTab(t testing.TB, s screen) tab {
	t.Helper()
	var mu sync.Mutex
	var faults []error
	ctx, cancel := chromedp.NewContext(browser(t, s.flag), chromedp.WithListener(func(event any) {
		mu.Lock()
		defer mu.Unlock()
		faults = append(faults, faultIn(event))
	}))
	t.Cleanup(func() {
		cancel()
		mu.Lock()
		defer mu.Unlock()
		if err := errors.Join(faults...); err != nil {
			t.Error(err)
		}
	})

	if s.width == 0 {
		s.width, s.height = 1120, 720
	}
	var device []chromedp.EmulateViewportOption
	if s.phone {
		device = append(device, chromedp.EmulateMobile, chromedp.EmulateTouch)
	}
	media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: map[bool]string{false: "light", true: "dark"}[s.dark]},
		{Name: "prefers-reduced-motion", Value: map[bool]string{false: "reduce", true: "no-preference"}[s.motion]},
	}}
	if err := chromedp.Do(ctx, chromedp.EmulateViewport(s.width, s.height, device...)); err != nil {
		t.Fatal(err)
	}
	if _, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, media); err != nil {
		t.Fatal(err)
	}
	return tab{TB: t, ctx: ctx}
}

func faultIn(event any) error {
	switch e := event.(type) {
	case *runtime.EventExceptionThrown:
		return fmt.Errorf("exception: %s %s", e.ExceptionDetails.Text, e.ExceptionDetails.Exception.Description)
	case *runtime.EventConsoleAPICalled:
		return fmt.Errorf("console.%s: %s", e.Type, e.Args[0].Value)
	case *log.EventEntryAdded:
		if e.Entry.Level == "error" {
			return fmt.Errorf("browser log: %s", e.Entry.Text)
		}
	case *network.EventRequestWillBeSent:
		if url := e.Request.URL; !strings.HasSuffix(url, "/explorer.html") && !strings.HasPrefix(url, "data:") {
			return fmt.Errorf("request for %s", url)
		}
	}
	return nil
}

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
	run(t, chromedp.Navigate("about:blank"))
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
