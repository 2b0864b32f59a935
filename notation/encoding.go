package notation

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
)

// decode returns text as UTF-8, and a note if its encoding had to be guessed.
func decode(raw []byte) (text string, notes []string) {
	enc, name := wideEncoding(raw)
	if enc == nil {
		enc, name = narrowEncoding(raw)
	}
	if enc == nil {
		return string(raw), nil
	}
	// These decoders do not fail: they leave U+FFFD, which splitLines refuses.
	decoded, _ := enc.NewDecoder().Bytes(raw)
	return string(decoded), encodingNotes(name)
}

func encodingNotes(name string) []string {
	if name == "" {
		return nil
	}
	return []string{"read the text as " + name}
}

// wideEncoding recognises UTF-16 from the start of a text. The name is empty
// if a byte order mark left nothing to guess.
func wideEncoding(start []byte) (enc encoding.Encoding, name string) {
	if bytes.HasPrefix(start, []byte{0xFF, 0xFE}) || bytes.HasPrefix(start, []byte{0xFE, 0xFF}) {
		return unicode.UTF16(unicode.LittleEndian, unicode.ExpectBOM), ""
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
	if len(start) > 2 && bytes.IndexByte(start, 0) == len(start)-1 {
		return nil, ""
	}
	switch enough := len(start) / 32; {
	case little > max(big, enough):
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-16"
	case big > max(little, enough):
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "UTF-16"
	}
	return nil, ""
}

// narrowEncoding returns the encoding of text that is not UTF-8, or nil.
func narrowEncoding(raw []byte) (enc encoding.Encoding, name string) {
	if utf8.Valid(raw) {
		return nil, ""
	}
	// GBK would swallow the cell after a no-break space, dash or ± of Windows.
	for _, b := range raw {
		if b >= utf8.RuneSelf && b != 0xA0 && b != 0x96 && b != 0x97 && b != 0xB1 {
			return simplifiedchinese.GB18030, "GBK"
		}
	}
	return charmap.Windows1252, "Windows-1252"
}
