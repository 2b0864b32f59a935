package cli

import (
	"io"
	"os"
)

// A style is true if text may be coloured.
type style bool

func styleOf(w io.Writer) style {
	return style(os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb" && showsColour(w))
}

func (s style) strong(text string) string { return s.paint("1", text) }
func (s style) faint(text string) string  { return s.paint("2", text) }
func (s style) bad(text string) string    { return s.paint("1;31", text) }
func (s style) accent(text string) string { return s.paint("1;36", text) }

func (s style) paint(code, text string) string {
	if !bool(s) || text == "" {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}
