// Package spell writes counts and lists the same way in reports, errors and pictures.
package spell

import (
	"strconv"
	"strings"
)

// Count writes a count with commas between the thousands.
func Count[N int | int32 | int64](n N) string { return Digits(strconv.FormatInt(int64(n), 10)) }

// Digits is [Count] for a count that is already in decimal, and may be of any length.
func Digits(digits string) string {
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Plural writes "1 move" or "1,000 moves".
func Plural[N int | int32 | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Count(n) + " " + noun + "s"
}

// List writes "a, b or c".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
