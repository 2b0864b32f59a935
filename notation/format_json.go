package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

func isObject(written []span) bool {
	if !written[0].trim().startsWith("{") {
		return false
	}
	text := slices.Concat(written...).trim()
	return text[1:].trim().startsWith(`"`) && strings.Contains(text.String(), `"board"`)
}

// readObject reads a JSON object such as the command prints. Its goal, rules,
// metric, rows and cols fill the options that the user left open.
func (s settings) readObject(lines []span) (reading, error) {
	glyphs := slices.Concat(lines...).trim()
	text, opts := glyphs.String(), s.given
	var said remarks
	var object struct{ Board, Goal, Rules, Metric, Rows, Cols, Columns, Height, Width json.RawMessage }
	if err := json.Unmarshal([]byte(text), &object); err != nil {
		at := glyphs.start()
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			at = glyphs.placeOfByte(int(syntax.Offset) - 1)
		}
		return reading{}, at.errorf("this is not valid JSON: %v", err)
	}
	for _, field := range []struct {
		name   string
		option *string
		raw    json.RawMessage
	}{{"goal", &opts.Goal, object.Goal}, {"rules", &opts.Rules, object.Rules}, {"metric", &opts.Metric, object.Metric}} {
		if value := jsonText(field.raw); *field.option == "" && value != "" {
			*field.option = value
			said.notef("took the %s from the JSON object", field.name)
		}
	}
	rows := cmp.Or(jsonText(object.Rows), jsonText(object.Height))
	cols := cmp.Or(jsonText(object.Cols), jsonText(object.Columns), jsonText(object.Width))
	if opts.Size == "" && isNumber(rows) && isNumber(cols) {
		opts.Size = rows + "x" + cols
		said.notef("took the size from the JSON object")
	}
	lines, err := linesAt(jsonText(object.Board), glyphs.placeOfByte(strings.Index(text, string(object.Board))))
	if err == nil {
		s, err = opts.read()
	}
	if err != nil {
		return reading{}, err
	}
	read, err := s.readLoose(lines)
	read.prepend(said)
	return read, err
}

// placeOfByte returns the place of the glyph that holds a byte of s.String().
func (s span) placeOfByte(offset int) place {
	for _, g := range s {
		if offset -= utf8.RuneLen(g.r); offset < 0 {
			return g.place
		}
	}
	return s.end()
}

// jsonText returns the content of a string, "" for null, and the source of any other value.
func jsonText(raw json.RawMessage) string {
	var text string
	if json.Unmarshal(raw, &text) != nil {
		return string(raw)
	}
	return text
}
