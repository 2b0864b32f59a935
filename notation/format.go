package notation

import (
	"cmp"
	"errors"
	"slices"

	"github.com/slidegraph/slidegraph/internal/hint"
)

// A format is a way to write a whole puzzle.
type format struct {
	name string
	// signature is given the lines that hold more than white space, at least one. Loose text has none.
	signature func(written []span) likeness
	read      func(s settings, lines []span) (reading, error)
	// split cuts a batch into puzzles. If it is nil, a batch has one a line.
	split func(written []span) ([][]span, error)
}

// A likeness is how much text looks like a format.
type likeness int

const (
	unlike likeness = iota
	alike           // but it could be loose text too
	unmistakable
)

func likenessOf(isAlike, isUnmistakable bool) likeness {
	switch {
	case !isAlike:
		return unlike
	case isUnmistakable:
		return unmistakable
	}
	return alike
}

const (
	looseFormat = "text"
	jsonFormat  = "json"
)

// formats are in the order in which they are tried. A reader may itself look in
// the table, so a function fills it.
var formats []format

func init() {
	formats = []format{
		{jsonFormat, objectSignature, settings.readObject, nil},
		{"game-id", gameIDSignature, settings.readGameID, nil},
		{"car-list", carListSignature, settings.readCarList, splitCarLists},
		{"exit-grid", exitGridSignature, settings.readExitGrid, splitAtSizeLines},
		{"bricks", bricksSignature, settings.readBricks, splitAtSizeLines},
		{"tray", traySignature, settings.readTray, splitAtSizeLines},
		{"shape-codes", shapeCodesSignature, settings.readShapeCodes, splitAtGaps},
		{"gnome", gnomeSignature, settings.readGnome, splitAtGaps},
		{countedFormat, countedSignature, settings.readCounted, splitCounted},
		{tableFormat, tableSignature, settings.readTable, nil},
		{looseFormat, nil, settings.readLoose, nil},
	}
}

// Formats returns the names that [Options].From takes.
func Formats() []string { return mapEach(formats, func(f format) string { return f.name }) }

// formatOf returns the format that the user named, or else the first of those that the text is most like.
func (s settings) formatOf(written []span) (found format, like likeness) {
	for _, f := range formats {
		if s.from == "" && f.signature != nil && like != unmistakable {
			if l := f.signature(written); l > like {
				found, like = f, l
			}
		}
	}
	if like != unlike {
		return found, like
	}
	name := cmp.Or(s.from, looseFormat)
	return formats[slices.IndexFunc(formats, func(f format) bool { return f.name == name })], unmistakable
}

// readLines reads the text of one puzzle. If it is only somewhat like a named format,
// and as loose text it has a goal or the user gave its rules, loose text wins, with a warning.
func (s settings) readLines(lines []span) (reading, error) {
	written := dropWhite(lines)
	if len(written) == 0 {
		return reading{}, errorf("there is no board: the text is empty")
	}
	f, like := s.formatOf(written)
	body, titles := lines, s.titlesAbove(f, written)
	if titles > 0 {
		body = written[titles:]
		f, like = s.formatOf(body)
	}
	read, err := s.readAs(f, body)
	if titles > 0 {
		read.notef("left out the title on line %d", written[0].start().line)
	}
	if like == unmistakable {
		return read, err
	}
	loose, looseErr := s.readLoose(lines)
	if looseErr != nil || err == nil && !loose.hasGoal() && s.Rules == "" {
		return read, err
	}
	loose.format = looseFormat
	if err == nil {
		loose.warn(errorf("this was read as plain rows, but it could be in the %s format", f.name).
			try(hint.Try(hint.From, f.name), hint.Try(hint.From, looseFormat)))
	}
	return loose, nil
}

// titlesAbove counts the lines of prose that hide a named format's signature.
func (s settings) titlesAbove(found format, written []span) int {
	const most = 4
	if s.from == looseFormat || found.name != looseFormat && found.signature(written) != unlike {
		return 0
	}
	for n := 1; n < min(len(written), most+1) && isProse(written[n-1]) && !hasGoalHeading(written[n-1]); n++ {
		if f, _ := s.formatOf(written[n:]); f.name != looseFormat && f.signature(written[n:]) != unlike {
			return n
		}
	}
	return 0
}

// readAs reads text in a format, and names that if it was a guess.
func (s settings) readAs(f format, lines []span) (reading, error) {
	read, err := f.read(s, lines)
	read.format = f.name
	if s.from == "" && f.name != looseFormat && f.name != jsonFormat {
		read.prepend(remarks{notes: []string{"read the text in the " + f.name + " format"}})
		if fault, ok := errors.AsType[*Error](err); ok && fault.Flag == "" {
			fault.Reason = "in the " + f.name + " format, " + fault.Reason
		}
	}
	return read, err
}
