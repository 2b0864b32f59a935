package notation

import (
	"encoding/json"
	"slices"
	"strings"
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
		next := s.rest[0]
		item := value{place: next.place}
		var err error
		switch {
		case next.in(closers):
			s.rest = s.rest[1:]
			if strings.IndexRune(closers, next.r) != strings.IndexRune(openers, opener.r) {
				return nil, next.errorf("this %c closes nothing", next.r)
			}
			return items, nil
		case next.in(",;"):
			if expectValue {
				items = append(items, item)
			}
			items[len(items)-1].endRow = next.r == ';'
			s.rest, expectValue = s.rest[1:], true
			continue
		case next.in(openers):
			s.rest, item.opener = s.rest[1:], next.r
			item.items, err = s.items(next, depth+1)
		case next.in(`"'`):
			item.quoted = true
			item.text, err = s.quoted()
		default:
			item.text = s.rest.before(whiteOrNewline + ",;" + openers + closers)
			s.rest = s.rest[len(item.text):]
		}
		if err != nil {
			return nil, err
		}
		items, expectValue = append(items, item), false
	}
	if depth > 0 {
		return nil, opener.errorf("this %c is never closed", opener.r)
	}
	return items, nil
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
