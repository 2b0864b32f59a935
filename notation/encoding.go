package notation

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

// decodeLines reads bytes as lines, numbered from first. It notes a guessed encoding.
func decodeLines(raw []byte, first int, said *remarks) ([]span, error) {
	if len(raw) > MaxText {
		return nil, textTooLarge()
	}
	enc := wideEncoding(raw, said)
	if enc == nil {
		enc = narrowEncoding(raw, said)
	}
	if enc != nil {
		// Decoders do not fail: they leave U+FFFD, which splitLines refuses.
		raw, _ = enc.NewDecoder().Bytes(raw)
	}
	return splitLines(string(raw), first)
}

// wideEncoding recognises UTF-16 from the start of a text, or returns nil.
func wideEncoding(start []byte, said *remarks) encoding.Encoding {
	if bytes.HasPrefix(start, []byte{0xFF, 0xFE}) || bytes.HasPrefix(start, []byte{0xFE, 0xFF}) {
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM)
	}
	// Without a mark, the high bytes of ASCII give the order away. The
	// ideographic space, U+3000, has its zero in the other byte.
	var little, big int
	for i := 0; i+1 < len(start); i += 2 {
		switch first, second := start[i], start[i+1]; {
		case first != 0 && first != 0x30 && second == 0:
			little++
		case first == 0 && second != 0 && second != 0x30:
			big++
		}
	}
	// A stray NUL in other text is no such evidence, least of all a C string's last.
	if little == big || max(little, big) <= len(start)/32 || len(start) > 2 && bytes.IndexByte(start, 0) == len(start)-1 {
		return nil
	}
	said.notef("read the text as UTF-16")
	if big > little {
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
}

// narrowEncoding returns the encoding of text that is not UTF-8, or nil.
func narrowEncoding(raw []byte, said *remarks) encoding.Encoding {
	if utf8.Valid(raw) {
		return nil
	}
	// GBK would swallow the cell after a no-break space, dash or ± of Windows.
	for _, b := range raw {
		if b >= utf8.RuneSelf && b != 0xA0 && b != 0x96 && b != 0x97 && b != 0xB1 {
			said.notef("read the text as GBK")
			return simplifiedchinese.GB18030
		}
	}
	said.notef("read the text as Windows-1252")
	return charmap.Windows1252
}
