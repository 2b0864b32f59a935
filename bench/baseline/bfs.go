package main

import "strings"

// reachable counts the states of a board of one-character tiles and one blank,
// by breadth-first search over a hash map of strings.
func reachable(board string) int {
	cols := strings.IndexByte(board, '/')
	start := strings.ReplaceAll(board, "/", "")
	distance := map[string]int{start: 0}
	for queue := []string{start}; len(queue) > 0; queue = queue[1:] {
		state := queue[0]
		moves := distance[state] + 1
		blank := strings.IndexByte(state, '.')
		for _, cell := range [...]int{blank - cols, blank + cols, blank - 1, blank + 1} {
			if cell < 0 || cell >= len(state) || cell/cols != blank/cols && cell%cols != blank%cols {
				continue
			}
			cells := []byte(state)
			cells[blank], cells[cell] = cells[cell], cells[blank]
			if _, seen := distance[string(cells)]; !seen {
				next := string(cells)
				distance[next] = moves
				queue = append(queue, next)
			}
		}
	}
	return len(distance)
}
