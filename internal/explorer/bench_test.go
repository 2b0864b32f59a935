package explorer

import (
	"os"
	"testing"
	"time"

	"github.com/slidegraph/slidegraph/internal/testkit/browser"
)

// The scripts return milliseconds. Each ends by reading a pixel, which waits for what WebGL has queued.
const (
	measuring = `
		const gl = $("#cloud").getContext("webgl2");
		const frame = () => new Promise(requestAnimationFrame);
		const flush = () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
		const complete = async () => { while ($("#stage").ariaBusy === "true") await frame() };
		const key = (target, key) => $(target).dispatchEvent(new KeyboardEvent("keydown", {key}));
		const timed = async work => { const start = performance.now(); await work(); flush(); return performance.now() - start };
		// The first frames are left out: the page is still learning how much it can draw in one.
		const perFrame = async step => {
			const frames = async n => { for (let i = 0; i < n; i++) { step(i); await frame() } };
			await timed(() => frames(20));
			return await timed(() => frames(40)) / 40;
		};`
	panning    = `perFrame(i => key("#graph", i % 2 ? "ArrowLeft" : "ArrowRight"))`
	completing = `timed(() => { key("#graph", "ArrowUp"); key("#graph", "ArrowDown"); return complete() })`
	playing    = `perFrame(i => $(i % 2 ? "#undo" : ".move").click())`
)

// BenchmarkPage reports, for graphs of several sizes:
//
//	make-s    the time that Go takes to make the page, and page-MB, its size
//	load-ms   from opening the file until the board plays
//	frame-ms  a frame while the view is panned without pause; 16.7 is the display's own rate
//	full-ms   from the end of a pan until every edge is drawn
//	move-ms   a frame in which a move is made on the board
func BenchmarkPage(b *testing.B) {
	for _, size := range []struct{ name, board string }{
		{"cards-120", cards},
		{"klotski-25955", klotski},
		{"8-puzzle-181440", "867/254/3.1"},
		{"rush-hour-541934", "BB.C../.D.CEE/.DAAFG/H.IIFG/H.JKK./LLJ..."},
	} {
		b.Run(size.name, func(b *testing.B) {
			browser.Path(b)
			start := time.Now()
			path := pageFile(b, usual(b, size.board), reachable())
			made := time.Since(start)
			file, err := os.Stat(path)
			if err != nil {
				b.Fatal(err)
			}
			page := newTab(b, browser.Screen{Width: 1440, Height: 900})
			page.url = browser.FileURL(path)

			totals := map[string]float64{}
			for b.Loop() {
				page.load("")
				totals["load-ms"] += eval[float64](page, `performance.getEntriesByName("ready")[0].startTime`)
				totals["move-ms"] += eval[float64](page, "%s", measuring+playing)
				totals["frame-ms"] += eval[float64](page, "%s", measuring+panning)
				totals["full-ms"] += eval[float64](page, "%s", measuring+completing)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(made.Seconds(), "make-s")
			b.ReportMetric(float64(file.Size())/1e6, "page-MB")
			for unit, total := range totals {
				b.ReportMetric(total/float64(b.N), unit)
			}
		})
	}
}
