package cli

import (
	"strings"

	"github.com/agnivade/levenshtein"
)

// nearest returns the name that a mistyped word most likely stands for.
func nearest(word string, names []string) (best string, ok bool) {
	word = strings.ToLower(word)
	fewest := min(2, len(word)/2) + 1
	for _, name := range names {
		edits := levenshtein.ComputeDistance(word, name)
		if len(word) > 2 && strings.HasPrefix(name, word) {
			edits = min(edits, 1)
		}
		if edits < fewest {
			best, fewest, ok = name, edits, true
		}
	}
	return best, ok
}
