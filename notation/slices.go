package notation

import "slices"

func all[T any](items []T, ok func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !ok(item) })
}

// reject returns a copy of items without those that pass a test.
func reject[S ~[]T, T any](items S, test func(T) bool) S {
	return slices.DeleteFunc(slices.Clone(items), test)
}

// splitBefore cuts items into runs. Opens is asked of each index but 0 whether a run starts there.
func splitBefore[S ~[]T, T any](items S, opens func(i int) bool) []S {
	const usual = 16
	runs, start := make([]S, 0, min(len(items), usual)), 0
	for i := 1; i <= len(items); i++ {
		if i == len(items) || opens(i) {
			runs, start = append(runs, items[start:i:i]), i
		}
	}
	return runs
}

func mapEach[T, U any](items []T, f func(T) U) []U {
	results := make([]U, len(items))
	for i, item := range items {
		results[i] = f(item)
	}
	return results
}

// tally counts how often each item occurs.
func tally[T comparable](items []T) map[T]int {
	counts := map[T]int{}
	for _, item := range items {
		counts[item]++
	}
	return counts
}
