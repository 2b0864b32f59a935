package cli

import "strings"

// nearest returns the name that a mistyped word most likely stands for.
func nearest(word string, names []string) (best string, ok bool) {
	word = strings.ToLower(word)
	if len(word) > 40 {
		return "", false
	}
	fewest := min(2, len(word)/2) + 1
	for _, name := range names {
		edits := editDistance(word, name)
		if len(word) > 2 && strings.HasPrefix(name, word) {
			edits = min(edits, 1)
		}
		if edits < fewest {
			best, fewest, ok = name, edits, true
		}
	}
	return best, ok
}

// editDistance is Levenshtein's, over bytes.
func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
