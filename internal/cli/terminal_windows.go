package cli

// On Windows x/term would delay this package's initialisation until after
// go-graphviz's, so the console is asked directly.

import (
	"errors"
	"os"
	"syscall"
)

const (
	virtualTerminal = 0x4                // ENABLE_VIRTUAL_TERMINAL_PROCESSING
	pipeClosing     = syscall.Errno(232) // ERROR_NO_DATA
)

func consoleMode(stream any) (mode uint32, ok bool) {
	f, ok := stream.(*os.File)
	ok = ok && syscall.GetConsoleMode(syscall.Handle(f.Fd()), &mode) == nil
	return mode, ok
}

func isTerminal(stream any) bool {
	_, ok := consoleMode(stream)
	return ok
}

func showsColour(stream any) bool {
	mode, _ := consoleMode(stream)
	return mode&virtualTerminal != 0
}

func terminalWidth(any) int { return textWidth }

func isClosedPipe(err error) bool {
	return errors.Is(err, syscall.ERROR_BROKEN_PIPE) || errors.Is(err, pipeClosing)
}
