package e2e

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
)

// The moves undo a long random walk, so they solve the board but are far from the fewest.
func TestAStoppedSearchCallsNoSolutionOptimal(t *testing.T) {
	t.Parallel()
	const side = 6
	var cells []string
	for tile := range side * side {
		cells = append(cells, strconv.Itoa((tile+1)%(side*side)))
	}
	random := rand.New(rand.NewPCG(1, 2))
	row, col, back := side-1, side-1, ""
	for range 2000 {
		way := random.IntN(4)
		r, c := row+[]int{-1, 1, 0, 0}[way], col+[]int{0, 0, -1, 1}[way]
		if min(r, c) >= 0 && max(r, c) < side {
			cells[row*side+col], cells[r*side+c] = cells[r*side+c], "0"
			row, col, back = r, c, string("durl"[way])+back
		}
	}
	p := slidegraph(t, "check", strings.Join(cells, " "), "--moves", back, "--of", "blank", "--json", "--timeout", "300ms")
	mustContain(t, p.expect(3, "out of time"), `"solved":true`, `"fewest":null`, `"at_least":`)
}
