package notation

// A format is a way to write a whole puzzle.
type format struct {
	name      string
	signature func(written []span) bool // is given the lines that are not blank, at least one
	read      func(s settings, lines []span) (reading, error)
}

// formats returns the named formats, in the order in which they are tried.
func formats() []format {
	return []format{
		{"json", isObject, settings.readObject},
	}
}

// readLines reads text in the first format whose signature it has, and else as loose text.
func (s settings) readLines(lines []span) (reading, error) {
	written := withoutBlank(lines)
	for _, f := range formats() {
		if len(written) > 0 && f.signature(written) {
			return f.read(s, lines)
		}
	}
	return s.readLoose(lines)
}
