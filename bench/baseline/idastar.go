package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A fifteen is a 15-puzzle in which tile t belongs in cell t. The blank is 0.
type fifteen [16]uint8

func readFifteen(text string) (*fifteen, error) {
	var board fifteen
	labels := strings.Split(strings.NewReplacer("/", ",", ".", "0").Replace(text), ",")
	for tile := range board {
		cell := slices.Index(labels, strconv.Itoa(tile))
		if cell < 0 || len(labels) != len(board) {
			return nil, fmt.Errorf("%s is not a 15-puzzle", text)
		}
		board[cell] = uint8(tile)
	}
	return &board, nil
}

// fewestMoves runs IDA* with Manhattan distance and linear conflict.
// The board must be solvable.
func (b *fifteen) fewestMoves() int {
	estimate := 0
	for cell, tile := range b {
		if tile != 0 {
			estimate += manhattan(tile, cell)
		}
	}
	for line := range 4 {
		estimate += b.rowConflict(line) + b.columnConflict(line)
	}
	blank := slices.Index(b[:], 0)
	bound := estimate
	for !b.search(blank, -1, estimate, bound) {
		bound += 2
	}
	return bound
}

func (b *fifteen) search(blank, previous, estimate, left int) bool {
	if estimate == 0 {
		return true
	}
	for _, cell := range [...]int{blank - 4, blank - 1, blank + 1, blank + 4} {
		sideways := cell>>2 == blank>>2
		if cell == previous || cell < 0 || cell > 15 || !sideways && cell&3 != blank&3 {
			continue
		}
		tile := b[cell]
		next := estimate + manhattan(tile, blank) - manhattan(tile, cell) - b.homeConflict(tile, sideways)
		b[blank], b[cell] = tile, 0
		next += b.homeConflict(tile, sideways)
		found := next < left && b.search(cell, blank, next, left-1)
		b[blank], b[cell] = 0, tile
		if found {
			return true
		}
	}
	return false
}

func manhattan(tile uint8, cell int) int {
	rows, cols := int(tile>>2)-cell>>2, int(tile&3)-cell&3
	return max(rows, -rows) + max(cols, -cols)
}

// homeConflict is the conflict of the one line that a move of the tile can change.
func (b *fifteen) homeConflict(tile uint8, sideways bool) int {
	if sideways {
		return b.columnConflict(int(tile & 3))
	}
	return b.rowConflict(int(tile >> 2))
}

func (b *fifteen) rowConflict(row int) int {
	key := 0
	for _, tile := range b[4*row : 4*row+4] {
		if tile != 0 && int(tile>>2) == row {
			key = 5*key + int(tile&3) + 1
		}
	}
	return int(conflicts[key])
}

func (b *fifteen) columnConflict(col int) int {
	key := 0
	for cell := col; cell < 16; cell += 4 {
		if tile := b[cell]; tile != 0 && int(tile&3) == col {
			key = 5*key + int(tile>>2) + 1
		}
	}
	return int(conflicts[key])
}

// conflicts gives two moves for each tile that must leave a line so that the rest
// stand in order. The key lists the tiles' places in the line, from 1, in base 5.
var conflicts = func() (table [625]uint8) {
	for key := range table {
		var tiles, inOrder uint8
		var longest [6]uint8 // by place: the longest rising run that starts there
		for rest := key; rest > 0; rest /= 5 {
			place := rest % 5
			longest[place] = 1 + slices.Max(longest[place+1:])
			tiles, inOrder = tiles+1, max(inOrder, longest[place])
		}
		table[key] = 2 * (tiles - inOrder)
	}
	return table
}()
