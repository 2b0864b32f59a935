package cli

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"
)

// textWidth is the width that help and reports are made for.
const textWidth = 80

// wrap fills lines that start in the given column. The first is not indented.
func wrap(text string, column int) string {
	var out strings.Builder
	at := column
	for _, word := range strings.Fields(text) {
		switch {
		case at == column:
		case at+len(word) >= textWidth:
			out.WriteString("\n" + strings.Repeat(" ", column))
			at = column
		default:
			out.WriteByte(' ')
			at++
		}
		out.WriteString(word)
		at += len(word)
	}
	return out.String()
}

// printable spells out control characters, so that a file's name cannot steer the terminal.
func printable(text string) string {
	var out strings.Builder
	for _, r := range text {
		if unicode.IsGraphic(r) || r == '\n' || r == '\t' {
			out.WriteRune(r)
		} else {
			out.WriteString(strings.Trim(strconv.QuoteRune(r), "'"))
		}
	}
	return out.String()
}

// bar draws a count as a bar, scaled so that most fills the columns. No bar is invisible.
func bar(count, most, columns int64) string {
	return cmp.Or(strings.Repeat("█", int((count*columns+most/2)/most)), "▏")
}
