//go:build js && wasm

// Wasm is the page's core in a browser's worker. It defines the global function
// serve, which takes a request and posts the replies.
package main

import (
	"context"
	"runtime/debug"
	"syscall/js"

	"github.com/slidegraph/slidegraph/internal/page"
)

func main() {
	debug.SetMemoryLimit(page.MaxMemory)
	post := func(reply []byte) { js.Global().Call("postMessage", string(reply)) }
	js.Global().Set("serve", js.FuncOf(func(_ js.Value, args []js.Value) any {
		page.Serve(context.Background(), []byte(args[0].String()), post)
		return nil
	}))
	select {}
}
