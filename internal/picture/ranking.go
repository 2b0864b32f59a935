package picture

import (
	"cmp"
	"slices"

	"github.com/slidegraph/slidegraph/internal/graph/csr"
)

// A ranking is states in rows, with moves only within a row or to the next.
type ranking struct {
	graph  *csr.Graph
	rows   [][]int32
	widest int       // the length of the longest row
	row    []int32   // by state: its row plus 1, or 0 if it is in none
	place  []float64 // by state: along its row, in pitches from the middle
}

// newRanking orders each row so that few moves cross, and spaces it evenly.
func newRanking(g *csr.Graph, rows [][]int32) *ranking {
	r := &ranking{g, rows, widest(rows), make([]int32, g.Len()), make([]float64, g.Len())}
	for i, row := range rows {
		for _, v := range row {
			r.row[v] = int32(i + 1)
		}
		r.space(row)
	}
	sweep := func(i, from int) {
		for _, v := range rows[i] {
			if mean, ok := r.neighborMean(v, from, from); ok {
				r.place[v] = mean * float64(len(rows[i])) / float64(len(rows[from]))
			}
		}
		slices.SortStableFunc(rows[i], func(v, u int32) int { return cmp.Compare(r.place[v], r.place[u]) })
		r.space(rows[i])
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
	return r
}

func (r *ranking) space(row []int32) {
	for i, v := range row {
		r.place[v] = float64(i) - float64(len(row)-1)/2
	}
}

// neighborMean returns the mean place of a state's neighbours in the rows from first to last, if it has any.
func (r *ranking) neighborMean(v int32, first, last int) (mean float64, ok bool) {
	sum, count := 0.0, 0.0
	for _, u := range r.graph.Neighbors(v) {
		if row := int(r.row[u]) - 1; row >= max(first, 0) && row <= last && r.row[u] != r.row[v] {
			sum, count = sum+r.place[u], count+1
		}
	}
	return sum / max(count, 1), count > 0
}

// widest returns the length of the longest row.
func widest(rows [][]int32) int {
	return len(slices.MaxFunc(rows, func(a, b []int32) int { return len(a) - len(b) }))
}

// relax draws states towards their neighbours, as far as their order, a pitch
// between them and the width of the widest row allow.
func (r *ranking) relax() {
	const sweeps = 40
	half := float64(r.widest-1) / 2
	for range sweeps {
		for i, row := range slices.Backward(r.rows) {
			// The nearest places in order are an isotonic regression: pool runs that are out of order.
			type pool struct{ sum, size float64 }
			var pools []pool
			for j, v := range row {
				mean, _ := r.neighborMean(v, i-1, i+1)
				next := pool{mean - float64(j), 1}
				for n := len(pools); n > 0 && pools[n-1].sum/pools[n-1].size > next.sum/next.size; n-- {
					next, pools = pool{next.sum + pools[n-1].sum, next.size + pools[n-1].size}, pools[:n-1]
				}
				pools = append(pools, next)
			}
			j := 0
			for _, p := range pools {
				for range int(p.size) {
					r.place[row[j]] = clamp(p.sum/p.size, -half, half-float64(len(row)-1)) + float64(j)
					j++
				}
			}
		}
	}
}
