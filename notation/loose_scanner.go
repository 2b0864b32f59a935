package notation

import (
	"encoding/json"
	"slices"
)

// A scanner holds the text that is still to be read.
type scanner struct{ rest span }

// items reads up to the bracket that matches the opener, or to the end of the
// text if the opener is the zero glyph.
func (s *scanner) items(opener glyph, depth int) ([]value, error) {
	if depth > maxDepth {
		return nil, opener.errorf("the brackets are nested too deeply; a board is a list of rows")
	}
	var items []value
	expectValue := true
	for s.rest = s.rest.trimLeft(whiteOrNewline); len(s.rest) > 0; s.rest = s.rest.trimLeft(whiteOrNewline) {
		switch next := s.rest[0]; {
		case next.in(closers):
			s.rest = s.rest[1:]
			if !slices.Contains([]string{"[]", "{}", "()"}, string(opener.r)+string(next.r)) {
				return nil, next.errorf("this %c closes nothing", next.r)
			}
			return items, nil
		case next.in(",;"):
			if expectValue {
				items = append(items, value{place: next.place})
			}
			items[len(items)-1].endRow = next.r == ';'
			s.rest, expectValue = s.rest[1:], true
		default:
			item, err := s.value(depth)
			if err != nil {
				return nil, err
			}
			items, expectValue = append(items, item), false
		}
	}
	if depth > 0 {
		return nil, opener.errorf("this %c is never closed", opener.r)
	}
	return items, nil
}

func (s *scanner) value(depth int) (v value, err error) {
	first := s.rest[0]
	v.place = first.place
	switch {
	case first.in(openers):
		s.rest, v.opener = s.rest[1:], first.r
		v.items, err = s.items(first, depth+1)
	case first.in(`"'`):
		v.quoted = true
		v.text, err = s.quoted()
	default:
		end := s.rest.index(whiteOrNewline + ",;" + openers + closers)
		if end < 0 {
			end = len(s.rest)
		}
		v.text, s.rest = s.rest[:end], s.rest[end:]
	}
	return v, err
}

// quoted reads a string, with JSON's escapes.
func (s *scanner) quoted() (span, error) {
	opening, end := s.rest[0], 1
	for ; end < len(s.rest) && s.rest[end].r != opening.r && s.rest[end].r != '\n'; end++ {
		if s.rest[end].r == '\\' {
			end++
		}
	}
	if end >= len(s.rest) || s.rest[end].r != opening.r {
		return nil, opening.errorf("this quote is never closed")
	}
	text := s.rest[1:end]
	s.rest = s.rest[end+1:]
	if !text.has(`\`) {
		return text, nil
	}
	var plain string
	if json.Unmarshal([]byte(`"`+text.String()+`"`), &plain) != nil {
		return nil, opening.errorf("this string has an escape that JSON does not know")
	}
	lines, err := linesAt(plain, opening.place)
	if err == nil && len(dropWhite(lines)) > 1 {
		err = opening.errorf("a string in a list cannot hold several lines")
	}
	return slices.Concat(lines...), err
}
