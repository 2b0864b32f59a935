package notation

import (
	"strconv"
	"strings"

	"github.com/slidegraph/slidegraph/puzzle"
)

// listItems cuts lines at white space, semicolons, and every comma but the one
// in a cell such as @1,0.
func listItems(lines []span) []span {
	var items []span
	for _, line := range lines {
		items = append(items, line.splitAt(func(i int) bool {
			return line[i].in(white+";") || line[i].r == ',' && !line[:i].trimRight(digits).trimRight("-").endsWith("@")
		})...)
	}
	return dropWhite(items)
}

// readPlace reads "A@3,1". No label holds a comma, so one can only belong to a cell.
func readPlace(text string) (puzzle.Place, bool) {
	head, column, _ := strings.Cut(text, ",")
	at := strings.LastIndex(head, "@")
	row, rowErr := strconv.Atoi(head[at+1:])
	col, colErr := strconv.Atoi(column)
	if at < 1 || rowErr != nil || colErr != nil {
		return puzzle.Place{}, false
	}
	return puzzle.Place{Label: pieceLabel(head[:at]), At: puzzle.Cell{Row: row, Col: col}}, true
}

func readPlaces(lines []span) ([]puzzle.Place, error) {
	var places []puzzle.Place
	for _, item := range listItems(lines) {
		place, ok := readPlace(item.String())
		if !ok {
			return nil, item.start().errorf("%s is not a piece and a cell; write LABEL@ROW,COLUMN with no space, as in A@3,1", quote(item.String()))
		}
		places = append(places, place)
	}
	return places, nil
}
