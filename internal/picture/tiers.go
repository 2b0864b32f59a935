package picture

import (
	"cmp"
	"slices"

	"github.com/slidegraph/slidegraph/internal/graph/csr"
)

// tiers are states in rows, with moves only within a row or to the next.
type tiers struct {
	graph *csr.Graph
	rows  [][]int32
	row   []int32   // by state: its row plus 1, or 0 if it is in none
	place []float64 // by state: along its row, in pitches from the middle
}

// newTiers orders each row so that few moves cross, and spaces it evenly.
func newTiers(g *csr.Graph, rows [][]int32) *tiers {
	t := &tiers{g, rows, make([]int32, g.Len()), make([]float64, g.Len())}
	for i, row := range rows {
		for _, v := range row {
			t.row[v] = int32(i + 1)
		}
		t.space(row)
	}
	sweep := func(i, from int) {
		for _, v := range rows[i] {
			t.place[v] = t.pull(v, from, from) * float64(len(rows[i])) / float64(len(rows[from]))
		}
		slices.SortStableFunc(rows[i], func(v, u int32) int { return cmp.Compare(t.place[v], t.place[u]) })
		t.space(rows[i])
	}
	for pass := range 5 {
		for i := 1; i < len(rows); i++ {
			if pass%2 == 0 {
				sweep(i, i-1)
			} else {
				sweep(len(rows)-1-i, len(rows)-i)
			}
		}
	}
	return t
}

func (t *tiers) space(row []int32) {
	for i, v := range row {
		t.place[v] = float64(i) - float64(len(row)-1)/2
	}
}

// pull returns the mean place of a state's neighbours in two rows, or where it
// would stand in the first if it has none.
func (t *tiers) pull(v int32, first, second int) float64 {
	sum, count := 0.0, 0.0
	for _, u := range t.graph.Neighbors(v) {
		if row := int(t.row[u]) - 1; row == first || row == second {
			sum, count = sum+t.place[u], count+1
		}
	}
	if count == 0 {
		return t.place[v] * float64(len(t.rows[first])) / float64(len(t.rows[t.row[v]-1]))
	}
	return sum / count
}

func (t *tiers) widest() (most int) {
	for _, row := range t.rows {
		most = max(most, len(row))
	}
	return most
}

// relax draws states towards their neighbours, as far as their order, a pitch
// between them and the width of the widest row allow.
func (t *tiers) relax() {
	last, half := len(t.rows)-1, float64(t.widest()-1)/2
	for range 40 * min(last, 1) {
		for i, row := range slices.Backward(t.rows) {
			// The nearest places in order are an isotonic regression: pool runs that are out of order.
			type pool struct{ sum, size float64 }
			var pools []pool
			for j, v := range row {
				next := pool{t.pull(v, max(i-1, 1-i), min(i+1, 2*last-i-1)) - float64(j), 1}
				for n := len(pools); n > 0 && pools[n-1].sum/pools[n-1].size > next.sum/next.size; n-- {
					next, pools = pool{next.sum + pools[n-1].sum, next.size + pools[n-1].size}, pools[:n-1]
				}
				pools = append(pools, next)
			}
			j := 0
			for _, p := range pools {
				for range int(p.size) {
					t.place[row[j]] = clamp(p.sum/p.size, -half, half-float64(len(row)-1)) + float64(j)
					j++
				}
			}
		}
	}
}
