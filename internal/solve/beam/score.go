package beam

import "github.com/slidegraph/slidegraph/puzzle"

// A scorer says how far from solved a position looks. It is no bound: it only
// ranks the positions of one depth. A solved position, and no other, scores 0.
//
// The score adds a cost for each tile and one for each two tiles side by side.
// Their weights were fitted to the lengths found on random 5x5 and 6x6 boards.
type scorer struct {
	n     int
	tile  []int32    // by tile and cell
	pair  [][4]int16 // by tile, the tile beside it, and the direction to that one
	sides [][4]uint8 // by cell and direction: the cell beside it, or itself if there is none
}

var directions = [4]puzzle.Cell{{Row: -1}, {Row: 1}, {Col: -1}, {Col: 1}}

func newScorer(pr *problem) *scorer {
	n := len(pr.tiles)
	s := &scorer{n: n, tile: make([]int32, n*n), pair: make([][4]int16, n*n), sides: make([][4]uint8, n)}
	counts := func(tile int) bool { return pr.wanted[tile] && !pr.wall[tile] && uint8(tile) != pr.blank }
	for a := range n {
		from := pr.cell(uint8(a))
		s.sides[a] = [4]uint8{uint8(a), uint8(a), uint8(a), uint8(a)}
		for b := range n {
			to := pr.cell(uint8(b))
			offset := puzzle.Cell{Row: to.Row - from.Row, Col: to.Col - from.Col}
			switch distance := int(pr.distance[a][b]); {
			case counts(a):
				s.tile[a*n+b] = tileCost(distance, offset)
			case pr.wanted[a]:
				s.tile[a*n+b] = int32(min(distance, 1)) // the blank need only end at home
			}
			for d, direction := range directions {
				if offset == direction {
					s.sides[a][d] = uint8(b)
				}
				if a != b && counts(a) && counts(b) {
					s.pair[a*n+b][d] = pairCost(offset, direction)
				}
			}
		}
	}
	return s
}

// tileCost grows faster than the distance from home, since far tiles decide a
// solution's length and near ones are brought home in passing. A tile that must
// go straight costs more than one that can zigzag.
func tileCost(distance int, offset puzzle.Cell) int32 {
	if distance == 0 {
		return 0
	}
	rows, cols := abs(offset.Row), abs(offset.Col)
	return int32(20*distance - 18 + (9*(rows*rows+cols*cols)+7*abs(rows-cols))/2)
}

// pairCost is for a tile with another beside it in some direction, given the
// offset between their homes. Tiles that must pass each other cost the most,
// above all in one line.
func pairCost(offset, direction puzzle.Cell) int16 {
	along := offset.Row*direction.Row + offset.Col*direction.Col
	across := abs(offset.Row*direction.Col + offset.Col*direction.Row)
	cost := abs(along-1) + across
	switch {
	case along < 0 && across == 0:
		cost += 51 - 4*along
	case along < 0:
		cost += 19 - 4*along
	case along == 0:
		cost += 2
	}
	return int16(cost)
}

// pairScore scores a tile at a cell with its neighbours. A tile costs nothing
// beside itself or the blank, so no side needs leaving out.
func (s *scorer) pairScore(tiles []uint8, tile, cell uint8) int32 {
	pair, side := s.pair[int(tile)*s.n:], &s.sides[cell]
	return int32(pair[tiles[side[0]]][0] + pair[tiles[side[1]]][1] + pair[tiles[side[2]]][2] + pair[tiles[side[3]]][3])
}

func (s *scorer) score(tiles []uint8) int32 {
	var single, pairs int32
	for cell, tile := range tiles {
		single += s.tile[int(tile)*s.n+cell]
		pairs += s.pairScore(tiles, tile, uint8(cell))
	}
	return single + pairs/2
}

// change returns what the score gains when the tile at a cell slides into the blank's.
func (s *scorer) change(tiles []uint8, from, to uint8) int32 {
	tile, blank := s.tile[int(tiles[from])*s.n:], s.tile[int(tiles[to])*s.n:]
	return tile[to] - tile[from] + blank[from] - blank[to] + s.pairScore(tiles, tiles[from], to) - s.pairScore(tiles, tiles[from], from)
}
