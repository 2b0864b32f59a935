package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode/utf8"
)

// openObject reads a JSON object such as the command prints. It returns the
// lines of its board, and fills the options that the user left open from its
// goal, rules, metric, rows and cols. Other text comes back as it is.
func openObject(lines []span, opts Options, notes *[]string) ([]span, Options, error) {
	written := withoutBlank(lines)
	if len(written) == 0 || !written[0].trim().startsWith("{") {
		return lines, opts, nil
	}
	glyphs := slices.Concat(written...).trim()
	text := glyphs.String()
	if !glyphs[1:].trim().startsWith(`"`) || !strings.Contains(text, `"board"`) {
		return lines, opts, nil
	}
	var object struct{ Board, Goal, Rules, Metric, Rows, Cols, Columns, Height, Width json.RawMessage }
	if err := json.Unmarshal([]byte(text), &object); err != nil {
		at := glyphs.start()
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			at = glyphs.placeOfByte(int(syntax.Offset) - 1)
		}
		return nil, opts, at.errorf("this is not valid JSON: %v", err)
	}
	for _, field := range []struct {
		name   string
		option *string
		raw    json.RawMessage
	}{{"goal", &opts.Goal, object.Goal}, {"rules", &opts.Rules, object.Rules}, {"metric", &opts.Metric, object.Metric}} {
		if value := jsonText(field.raw); *field.option == "" && value != "" {
			*field.option = value
			*notes = append(*notes, "took the "+field.name+" from the JSON object")
		}
	}
	rows := cmp.Or(jsonText(object.Rows), jsonText(object.Height))
	cols := cmp.Or(jsonText(object.Cols), jsonText(object.Columns), jsonText(object.Width))
	if opts.Size == "" && isNumber(rows) && isNumber(cols) {
		opts.Size = rows + "x" + cols
		*notes = append(*notes, "took the size from the JSON object")
	}
	lines, err := linesAt(jsonText(object.Board), glyphs.placeOfByte(strings.Index(text, string(object.Board))))
	return lines, opts, err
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
