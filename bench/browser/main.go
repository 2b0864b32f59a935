// Browser times the page in Chromium. It speaks the protocol of package trial,
// with the page's path in place of a board. A timing
// ends when the answer is in the document.
package main

import (
	"context"
	"fmt"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/slidegraph/slidegraph/bench/internal/trial"
	"github.com/slidegraph/slidegraph/internal/testkit/browser"
)

const (
	headline      = "#page-headline"
	graphNote     = "#page-graph-note"
	chooseKlotski = `{
		const menu = document.querySelector("#page-presets");
		menu.value = "klotski";
		menu.dispatchEvent(new Event("change"));
	}`

	// settleTime lets a new browser, or a new page, finish starting.
	settleTime = time.Second
)

func main() {
	trial.Main(map[string]trial.Task{
		"open":  inBrowser(open),
		"solve": inBrowser(klotskiUntil(headline)),
		"graph": inBrowser(klotskiUntil(graphNote)),
	})
}

type task func(ctx context.Context, url string, timed func(func())) (answer string, err error)

// inBrowser gives each repeat a browser of its own, so that no compiled code is cached.
func inBrowser(do task) trial.Task {
	return func(paths []string, timed func(func())) (string, error) {
		allocator, release := chromedp.NewExecAllocator(context.Background(), browser.Options()...)
		defer release()
		ctx, cancel := chromedp.NewContext(allocator)
		defer cancel()
		if err := chromedp.Do(ctx); err != nil {
			return "", err
		}
		ctx, stop := context.WithTimeout(ctx, browser.Patience)
		defer stop()
		time.Sleep(settleTime)
		return do(ctx, browser.FileURL(paths[0]), timed)
	}
}

func open(ctx context.Context, url string, timed func(func())) (answer string, err error) {
	timed(func() {
		if _, err = chromedp.Run(ctx, chromedp.Navigate(url)); err == nil {
			answer, err = awaitFigure(ctx, "", headline)
		}
	})
	return answer, err
}

func klotskiUntil(selector string) task {
	return func(ctx context.Context, url string, timed func(func())) (answer string, err error) {
		if _, err := chromedp.Run(ctx, chromedp.Navigate(url)); err != nil {
			return "", err
		}
		if _, err := awaitFigure(ctx, "", graphNote); err != nil {
			return "", err
		}
		time.Sleep(settleTime)
		timed(func() { answer, err = awaitFigure(ctx, chooseKlotski, selector) })
		return answer, err
	}
}

// awaitFigure runs a script, and then waits for an element's text to begin with a number, which it returns.
func awaitFigure(ctx context.Context, script, selector string) (string, error) {
	const wait = `%s; new Promise(resolve => {
		const element = document.querySelector(%q);
		const look = () => /^\d/.test(element.textContent) && resolve(element.textContent.split(" ")[0].replaceAll(",", ""));
		new MutationObserver(look).observe(element, {childList: true});
		look();
	})`
	return chromedp.Run(ctx, chromedp.Evaluate[string](fmt.Sprintf(wait, script, selector), chromedp.EvalAwaitPromise))
}
