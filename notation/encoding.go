package notation

import (
	"bytes"
	"slices"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/slidegraph/slidegraph/internal/hint"
)

// encodingNamed returns nil for no name.
func encodingNamed(name string) (encoding.Encoding, error) {
	if name == "" {
		return nil, nil
	}
	enc, err := htmlindex.Get(name)
	if err != nil {
		return nil, errorf("unknown encoding %s; use a name such as utf-8, utf-16le, gbk, big5, shift_jis, euc-kr or windows-1252", quote(name))
	}
	return enc, nil
}

// decoder lets a byte order mark outrank the encoding.
func decoder(enc encoding.Encoding) transform.Transformer {
	return unicode.BOMOverride(enc.NewDecoder())
}

// decodeLines reads bytes as lines, numbered from first. A nil encoding is guessed.
func decodeLines(raw []byte, enc encoding.Encoding, first int, said *remarks) ([]span, error) {
	if len(raw) > MaxText {
		return nil, textTooLarge()
	}
	if enc == nil {
		enc = wideEncoding(raw, said)
	}
	if enc == nil {
		enc = narrowEncoding(raw, said)
	}
	if enc != nil {
		// Decoders do not fail: they leave U+FFFD, which splitLines refuses.
		raw, _, _ = transform.Bytes(decoder(enc), raw)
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
	high := reject(raw, func(b byte) bool { return b < utf8.RuneSelf })
	// The common characters of GBK, those of GB2312, are two bytes from A1 up.
	enc, name := simplifiedchinese.GB18030, "GBK"
	sure := slices.Min(high) >= 0xA1 && len(high)%2 == 0
	// GBK would swallow the cell after a no-break space, dash or ± of Windows.
	if all(high, func(b byte) bool { return b == 0xA0 || b == 0x96 || b == 0x97 || b == 0xB1 }) {
		enc, name, sure = charmap.Windows1252, "Windows-1252", !sure
	}
	said.notef("read the text as %s", name)
	if !sure {
		said.warn(errorf("the text is not UTF-8, and may not be %s either", name).try(hint.Try(hint.Encoding, "")))
	}
	return enc
}
