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
