package notation

import (
	"errors"

	"github.com/slidegraph/slidegraph/internal/hint"
)

// A format is a named way to write a whole puzzle. Its functions are given the
// lines that hold more than white space, at least one.
type format struct {
	name string
	// signature reports whether text is like the format and, if so, whether it could be nothing else.
	signature func(written []span) (alike, sure bool)
	read      func(s settings, written []span) (reading, error)
	// opens reports whether the i'th line starts a puzzle. It is nil if no line can show that.
	opens func(written []span, i int) bool
	// multiline is set if the puzzles of a batch take several lines each.
	multiline bool
}

const (
	looseFormat = "text"
	jsonFormat  = "json"
)

// formats returns the named formats in the order in which they are tried.
func formats() []format {
	return []format{
		{jsonFormat, objectSignature, settings.readObject, nil, false},
		{"game-id", gameIDSignature, settings.readGameID, nil, false},
		{"car-list", carListSignature, settings.readCarList, opensCarList, true},
		{"exit-grid", exitGridSignature, settings.readExitGrid, opensWithSize, true},
		{"bricks", bricksSignature, settings.readBricks, opensBricks, true},
		{"tray", traySignature, settings.readTray, opensWithSize, true},
		{"shape-codes", shapeCodesSignature, settings.readShapeCodes, nil, true},
		{"gnome", gnomeSignature, settings.readGnome, nil, true},
		{countedFormat, countedSignature, settings.readCounted, nil, true},
		{tableFormat, tableSignature, settings.readTable, nil, false},
	}
}

// Formats returns the names that [Options].From takes.
func Formats() []string {
	return append(mapEach(formats(), func(f format) string { return f.name }), looseFormat)
}

// formatOf returns the format that the user named, or else the first of those that
// the text is most like. For loose text it returns the zero format.
func (s settings) formatOf(written []span) (found format, sure bool) {
	for _, f := range formats() {
		if f.name == s.from {
			return f, true
		}
		if s.from != "" {
			continue
		}
		if alike, sure := f.signature(written); alike && sure {
			return f, true
		} else if alike && found.name == "" {
			found = f
		}
	}
	return found, false
}

// readLines reads the text of one puzzle. If it is only somewhat like a named format,
// and as loose text it has a goal or the user gave its rules, loose text wins, with a warning.
func (s settings) readLines(lines []span) (reading, error) {
	written := dropWhite(lines)
	if len(written) == 0 {
		return reading{}, emptyText()
	}
	if len(written) == 1 && s.from == "" {
		if g := canonicalCells(written[0]); g != nil {
			if read, err := s.assemble(draft{cells: g, closed: true}); err == nil {
				return read, nil
			}
		}
	}
	body := s.withoutTitles(written)
	f, sure := s.formatOf(body)
	if f.name == "" {
		return s.readLoose(lines)
	}
	read, err := s.readAs(f, body)
	if len(body) < len(written) {
		read.notef("left out the title on line %d", written[0].start().line)
	}
	if sure {
		return read, err
	}
	loose, looseErr := s.readLoose(lines)
	if looseErr != nil || err == nil && !loose.hasGoal() && s.Rules == "" {
		return read, err
	}
	if err == nil {
		loose.warn(errorf("this was read as plain rows, but it could be in the %s format", f.name).
			try(hint.Try(hint.From, f.name), hint.Try(hint.From, looseFormat)))
	}
	return loose, nil
}

func emptyText() error { return errorf("there is no board: the text is empty") }

// withoutTitles drops the lines of prose that hide a named format's signature.
func (s settings) withoutTitles(written []span) []span {
	const most = 4
	isInFormat := func(written []span) (alike bool) {
		if f, _ := s.formatOf(written); f.name != "" {
			alike, _ = f.signature(written)
		}
		return alike
	}
	for n := 1; n < min(len(written), most+1) && isProse(written[n-1]) && !hasGoalHeading(written[n-1]); n++ {
		if isInFormat(written[n:]) && !isInFormat(written) {
			return written[n:]
		}
	}
	return written
}

// readAs reads text in a format, and names that if it was a guess.
func (s settings) readAs(f format, written []span) (read reading, err error) {
	if f.multiline {
		written, err = f.onePuzzle(written)
	}
	if err == nil {
		read, err = f.read(s, written)
	}
	read.format = f.name
	if s.from == "" && f.name != jsonFormat {
		read.prepend(remarks{notes: []string{"read the text in the " + f.name + " format"}})
		if fault, ok := errors.AsType[*Error](err); ok && fault.Flag == "" {
			fault.Reason = "in the " + f.name + " format, " + fault.Reason
		}
	}
	return read, err
}

// onePuzzle drops empty rows, and refuses lines that are less or more than a puzzle.
func (f format) onePuzzle(written []span) ([]span, error) {
	if written = dropEmptyRows(written); len(written) == 0 {
		return nil, emptyText()
	}
	if f.opens != nil && f.opens(written, 0) { // else the reader says what the first line lacks
		if cases := f.split(written); len(cases) > 1 {
			return nil, secondPuzzle(cases[1][0])
		}
	}
	if f.name != countedFormat && exceedsAnyBoard(written) {
		return nil, tooManyCharacters()
	}
	return written, nil
}

// split cuts lines into puzzles. If no line can show where one starts, empty lines part them.
func (f format) split(written []span) [][]span {
	return splitBefore(written, func(i int) bool {
		if f.opens == nil {
			return followsGap(written, i) || written[i].has("/")
		}
		return f.opens(written, i)
	})
}

func secondPuzzle(line span) error {
	return line.start().errorf("a second puzzle starts here").try(hint.Try(hint.SolveBatch, ""))
}
