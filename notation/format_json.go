package notation

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/slidegraph/slidegraph/internal/hint"
)

func objectSignature(written []span) (alike, sure bool) {
	if !written[0].trim().startsWith("{") {
		return false, false
	}
	glyphs := objectText(written)
	text := glyphs.String()
	return glyphs[1:].trim().startsWith(`"`) && (strings.Contains(text, `"board"`) || json.Valid([]byte(text))), true
}

// objectText joins the lines, and gives a Python dictionary the quotes of JSON.
func objectText(lines []span) span {
	text := slices.Concat(lines...).trim()
	if !text.has(`"`) {
		for i := range text {
			if text[i].r == '\'' {
				text[i].r = '"'
			}
		}
	}
	return text
}

// readObject reads a JSON object, such as the command prints.
func (s settings) readObject(written []span) (reading, error) {
	fields, err := objectFields(objectText(written))
	if err != nil {
		return reading{}, err
	}
	r := newRecord(fields)
	read, err := s.readRecord(r, "key")
	// Beside its warnings, the command prints only the puzzle and results.
	if !slices.ContainsFunc(fields, func(f field) bool { return f.name == "warnings" }) {
		read.prepend(r.unread("key"))
	}
	return read, err
}

// objectFields returns the keys and values of an object, but for those that are null.
func objectFields(glyphs span) ([]field, error) {
	text := []byte(glyphs.String())
	var object map[string]json.RawMessage
	if err := json.Unmarshal(text, &object); err != nil {
		syntax, ok := errors.AsType[*json.SyntaxError](err)
		if !ok {
			return nil, glyphs.start().errorf("this is not a JSON object")
		}
		fault := glyphs.placeOfByte(int(syntax.Offset)-1).errorf("this is not valid JSON: %v", err)
		if syntax.Offset > 0 && json.Valid(text[:syntax.Offset-1]) {
			return nil, fault.try(hint.Try(hint.SolveBatch, "").If("each line is an object"))
		}
		return nil, fault
	}
	// The map has lost the order of the keys, their places and any repeat.
	const mostKeys = 256
	var fields []field
	in := json.NewDecoder(bytes.NewReader(text))
	for _, err := in.Token(); err == nil && in.More(); {
		if len(fields) == mostKeys {
			return nil, glyphs.start().errorf("this object has more than %d keys, so it is no puzzle", mostKeys)
		}
		key, keyErr := in.Token()
		f := newField(fmt.Sprint(key), glyphs.placeOfByte(bytes.LastIndexByte(text[:max(in.InputOffset()-1, 0)], '"')))
		var value json.RawMessage
		if err = cmp.Or(keyErr, in.Decode(&value)); err != nil || string(value) == "null" {
			continue
		}
		// A value that no puzzle needs may hold any character.
		var badText error
		f.value, badText = linesAt(jsonText(value), glyphs.placeOfByte(int(in.InputOffset())-len(value)))
		if badText != nil && len(newRecord([]field{f}).others) == 0 {
			return nil, badText
		}
		fields = append(fields, f)
	}
	return fields, nil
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

// jsonText returns the content of a string, and the source of any other value.
func jsonText(raw json.RawMessage) string {
	var text string
	if json.Unmarshal(raw, &text) != nil {
		return string(raw)
	}
	return text
}
