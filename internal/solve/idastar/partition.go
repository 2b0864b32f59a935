package idastar

import (
	"math/rand/v2"
	"slices"
)

// A partition puts each tile that the goal names in one group, known by its homes.
type partition [][]int

// divide returns two ways to form groups of at most size tiles. A table counts
// only what its own tiles do to each other, so the second keeps together some
// that the first parts. It is the first's mirror image if the goal has one,
// since that needs no more tables.
func divide(g *goal, size int) []partition {
	homes, ties := g.homes(), g.ties()
	first := cluster(homes, ties, size)
	if len(first) == 1 {
		return []partition{first}
	}
	second := first
	for _, mirror := range g.mirrors() {
		var image partition
		for _, group := range first {
			image = append(image, mirror.cells(g.grid, group))
		}
		if first.overlap(image) < first.overlap(second) {
			second = image
		}
	}
	if first.overlap(second) < first.overlap(first) {
		return []partition{first, second}
	}
	for _, group := range first {
		for _, a := range group {
			for _, b := range group {
				ties[a][b] /= 2
			}
		}
	}
	return []partition{first, cluster(homes, ties, size)}
}

// ties rates, for each two cells, how much their tiles get in each other's way.
// Those around the blank's home matter most: in one group, their table knows
// that the last move must be theirs.
func (g *goal) ties() [][]int {
	const sideBySide, diagonal, oneBetween, aroundBlank = 16, 4, 2, 60
	byBlank := func(cell int) bool { return g.rest != anywhere && g.distance(cell, g.rest) == 1 }
	ties := make([][]int, g.size())
	for a := range ties {
		ties[a] = make([]int, g.size())
		for b := range ties {
			switch distance := g.distance(a, b); {
			case distance == 1:
				ties[a][b] = sideBySide
			case distance != 2:
			case byBlank(a) && byBlank(b):
				ties[a][b] = aroundBlank
			case a/g.cols == b/g.cols || a%g.cols == b%g.cols:
				ties[a][b] = oneBetween
			default:
				ties[a][b] = diagonal
			}
		}
	}
	return ties
}

// overlap counts the pairs of tiles that are together in both partitions.
func (d partition) overlap(other partition) int {
	pairs := 0
	for _, group := range d {
		for _, rival := range other {
			common := 0
			for _, home := range group {
				if slices.Contains(rival, home) {
					pairs, common = pairs+common, common+1
				}
			}
		}
	}
	return pairs
}

// cluster fills groups, all but the last to the brim, so that the ties within
// them are strong. It keeps the best of several seeded tries.
func cluster(homes []int, ties [][]int, size int) partition {
	random := rand.New(rand.NewPCG(1, 1))
	s := seating{slices.Clone(homes), ties, size}
	var best []int
	bestStrength := -1
	for range min(2*len(homes), 2000/len(homes)) {
		for again := true; again; {
			again = s.trade()
		}
		strength := 0
		for seat := range s.homes {
			strength += s.hold(seat)
		}
		if strength > bestStrength {
			best, bestStrength = slices.Clone(s.homes), strength
		}
		random.Shuffle(len(homes), s.swap)
	}
	return slices.Collect(slices.Chunk(best, size))
}

// A seating lists tiles so that each run of size is a group.
type seating struct {
	homes []int
	ties  [][]int
	size  int
}

func (s *seating) swap(i, j int) { s.homes[i], s.homes[j] = s.homes[j], s.homes[i] }

// hold adds up a tile's ties to the rest of its group.
func (s *seating) hold(seat int) int {
	first, sum := seat-seat%s.size, 0
	for _, other := range s.homes[first:min(first+s.size, len(s.homes))] {
		sum += s.ties[s.homes[seat]][other]
	}
	return sum
}

// trade makes each swap between two groups that strengthens them, and reports
// whether there was any.
func (s *seating) trade() bool {
	traded := false
	for i := range s.homes {
		for j := i - i%s.size + s.size; j < len(s.homes); j++ {
			before := s.hold(i) + s.hold(j)
			if s.swap(i, j); s.hold(i)+s.hold(j) > before {
				traded = true
			} else {
				s.swap(i, j)
			}
		}
	}
	return traded
}
