package notation

import (
	"cmp"
	"slices"
	"strings"

	"github.com/slidegraph/slidegraph/internal/hint"
	"github.com/slidegraph/slidegraph/internal/spell"
	"github.com/slidegraph/slidegraph/puzzle"
)

// The car-list format is Rush Hour with a line for each car, in one of two dialects:
//
//	car,orientation,col,row,length    Jam-1      a name
//	X,H,1,3,2                         6          the side
//	                                  1 2 h 2    column, row, direction, length
//	                                  .
//
// The table counts from 1 and frees X. A jam counts from 0 and frees its first car.
const listedCar = "X"

// carColumns are the names of a table's columns, in their usual order.
var carColumns = [][]string{
	{"car", "id", "name", "vehicle"}, {"orientation", "direction", "dir"}, {"col", "column", "x"}, {"row", "y"}, {"length", "len", "size"},
}

func carListSignature(written []span) (alike, sure bool) {
	head := written[:min(len(written), 3)]
	if exceedsAnyBoard(head) || len(head) < 2 && !head[0].startsWith("cC") { // a quick way out, as a batch calls this for every line
		return false, false
	}
	_, isHeader := carHeader(head[0])
	isCar := func(line span) bool {
		fields := looseFields(line)
		return len(fields) == len(carColumns) && isDirection(fields[1]) && all(fields[2:], isInteger)
	}
	return isHeader || isCar(head[0]) || isJam(head), isHeader || isJam(head)
}

func isDirection(field span) bool {
	return slices.Contains([]string{"h", "v", "horizontal", "vertical"}, keyword(unquoted(field).String()))
}

// isJam looks for the side and the first car, after a name or none.
func isJam(written []span) bool {
	for i := 1; i < min(len(written), 3); i++ {
		if car := looseFields(written[i]); len(car) == 4 && isDirection(car[2]) && len(numbersIn(written[i-1])) == 1 {
			return true
		}
	}
	return false
}

// carHeader returns where each of carColumns stands, or -1. A line is a header if it names most.
func carHeader(line span) (at []int, ok bool) {
	names := mapEach(looseFields(line), func(name span) string { return plainName(name.String()) })
	at = mapEach(carColumns, func(aliases []string) int { return indexOfAlias(names, aliases) })
	return at, tally(at)[-1] <= 2 && at[1] >= 0 && !line.has("/")
}

func opensCarList(written []span, i int) bool {
	_, isHeader := carHeader(written[i])
	return i == 0 || isHeader || written[i-1].only(white+".")
}

func (s settings) readCarList(written []span) (reading, error) {
	if slices.ContainsFunc(written[:min(len(written), 2)], func(line span) bool { return len(numbersIn(line)) == 1 }) {
		return s.readJam(written)
	}
	return s.readCarTable(written)
}

func (s settings) readJam(written []span) (reading, error) {
	if len(numbersIn(written[0])) != 1 || len(written) > 1 && len(numbersIn(written[1])) == 1 {
		written = written[1:] // the name
	}
	side := numbersIn(written[0])[0]
	if side < 1 {
		return reading{}, written[0].start().errorf("the side of the board must be at least 1")
	}
	var cars []block
	for _, line := range written[1:] {
		if line.only(white + ".") {
			break
		}
		fields := looseFields(line)
		if len(fields) != 4 {
			return reading{}, line.start().errorf("a car is its column, its row, h or v, and its length, as in 1 2 h 2; a line with . ends the jam")
		}
		label := listedCar
		if n := len(cars) - 1; n >= 0 {
			label = strings.Replace(nthLabel(n), listedCar, "x0", 1)
		}
		car, err := readCar(label, fields[2], fields[0], fields[1], fields[3], 0)
		if err != nil {
			return reading{}, err
		}
		cars = append(cars, car)
	}
	if cars == nil {
		return reading{}, written[0].start().errorf("this jam has no cars")
	}
	return s.assembleCars(draft{}, cars, size{side, side})
}

func (s settings) readCarTable(written []span) (reading, error) {
	var d draft
	at, columns := []int{0, 1, 2, 3, 4}, len(carColumns)
	if named, isHeader := carHeader(written[0]); isHeader {
		if missing := slices.Index(named, -1); missing >= 0 {
			return reading{}, written[0].start().errorf("the header has no column %q; it should be car,orientation,col,row,length", carColumns[missing][0])
		}
		names := looseFields(written[0])
		for i, name := range names {
			if !slices.Contains(named, i) {
				d.warn(name.start().errorf("the column %s was not read", quote(name.String())))
			}
		}
		at, columns, written = named, len(names), written[1:]
	}
	var cars []block
	side := 0
	for _, line := range written {
		fields := looseFields(line)
		if len(fields) > columns || len(fields) <= slices.Max(at) {
			return reading{}, line.start().errorf("this line has %s, but a car takes %d, as in X,H,1,3,2", spell.Plural(len(fields), "field"), columns)
		}
		label := unquoted(fields[at[0]]).String()
		if strings.EqualFold(label, listedCar) && !anyHas(written, listedCar) {
			label = listedCar
		}
		car, err := readCar(label, fields[at[1]], fields[at[2]], fields[at[3]], fields[at[4]], 1)
		if err != nil {
			return reading{}, err
		}
		if i := slices.IndexFunc(cars, func(other block) bool { return other.label == label }); i >= 0 {
			return reading{}, car.errorf("the car %s is also on line %d", quote(label), cars[i].line)
		}
		cars, side = append(cars, car), max(side, car.first.Row+car.size.rows, car.first.Col+car.size.cols)
	}
	if cars == nil {
		return reading{}, errorf("there are no cars under the header")
	}
	if !s.size.given() {
		d.notef("took the board to be %v, the smallest square that holds the cars", size{side, side})
	}
	return s.assembleCars(d, cars, cmp.Or(s.size, size{side, side}))
}

// readCar reads a car whose row and column count from origin.
func readCar(label string, direction, col, row, length span, origin int) (block, error) {
	if plainLabel(label) == puzzle.Empty || label == puzzle.Wall || label == puzzle.Soldier {
		return block{}, direction.start().errorf("a car cannot be named %s", quote(label))
	}
	if err := checkLabel(cell{label, direction.start()}, false); err != nil {
		return block{}, err
	}
	if !isDirection(direction) {
		return block{}, direction.start().errorf("a car lies H (across) or V (down), not %s", quote(direction.String()))
	}
	number := func(name string, field span, least int) (int, error) {
		if n, ok := numberIn(field); ok && n >= least {
			return n, nil
		}
		return 0, field.start().errorf("a car's %s is a whole number from %d, not %s", name, least, quote(field.String()))
	}
	x, colErr := number("column", col, origin)
	y, rowErr := number("row", row, origin)
	cells, lengthErr := number("length", length, 2)
	car := block{label, puzzle.Cell{Row: y - origin, Col: x - origin}, size{1, cells}, place{col.start().line, 1}}
	if unquoted(direction).startsWith("vV") {
		car.size = size{cells, 1}
	}
	return car, cmp.Or(colErr, rowErr, lengthErr)
}

func (s settings) assembleCars(d draft, cars []block, board size) (read reading, err error) {
	if d.cells, err = gridOf(cars, board, puzzle.Empty, "car"); err != nil {
		return reading{}, err
	}
	d.terms = s.carTerms(d.cells, listedCar, puzzle.Right)
	switch car := (puzzle.Piece{Cells: d.cells.find(listedCar)}); {
	case s.goal.given():
	case car.Cells == nil:
		return reading{}, errorf("there is no car X to bring to the right edge").
			try(hint.Try(hint.Goal, puzzle.Edge(cars[0].label, puzzle.Right).String()))
	case liesDown(car):
		return reading{}, d.cells.errorAt(car.Cells[0], "the car to free, X, lies down the board, so it cannot reach the right edge").
			try(hint.Try(hint.Goal, puzzle.Edge(listedCar, puzzle.Bottom).String()))
	}
	return s.assemble(d)
}
