//go:build !windows

package cli

import (
	"errors"
	"os"
	"syscall"

	"golang.org/x/term"
)

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

func showsColour(stream any) bool { return isTerminal(stream) }

func terminalWidth(stream any) int {
	if f, ok := stream.(*os.File); ok {
		if width, _, err := term.GetSize(int(f.Fd())); err == nil && width > 0 {
			return width
		}
	}
	return textWidth
}

func isClosedPipe(err error) bool { return errors.Is(err, syscall.EPIPE) }
