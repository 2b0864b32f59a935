// Package notation reads sliding puzzles as people write them.
//
// # The canonical form
//
// [puzzle.Board.String] writes rows joined by "/", with "." for an empty cell
// and "#" for a wall. Cells are joined by commas if any label is longer than
// one character, and a board of one row ends in "/":
//
//	*.A/**B
//	1,2,3,4/5,6,7,8/9,10,11,.
//	AB*./
//
// Every position of a puzzle that [Parse] returned reads back from this form as
// the same board.
//
// # Other forms
//
// A board may also be a row a line; a flat list, which is shaped as a square or
// by [Options].Size; a list in JSON, Python, C or MATLAB; a drawing with boxes;
// or rows under a line that gives their size.
//
//	1 2 3        +---+---+---+      [[4, 1, 2],      3
//	4 0 5        | A | * | * |       [5, 0, 3]]      0 1 3  # a comment
//	             +---+---+---+                       4 2 5
//	283104765    | B |   | * |      4;1;2            7 8 6
//	             +---+---+---+      5;;3
//
// Spaces, tabs, commas, semicolons or bars between all cells are separators.
// Otherwise a space, "_", "@" or an empty field is an empty cell. 卒 and 兵 are
// "*". On a numbered board 0 and x are the blank. On a 6x6 Rush Hour board of
// capitals, o is empty and x is a wall.
//
// Text may be UTF-8, UTF-16 or GBK, with any line ends. Full-width forms and
// Unicode spaces are read as their ASCII twins.
//
// Where text could mean two puzzles, the [Error] names the option that settles
// it. Where the reader has assumed something, a note says so.
//
// # Goals and moves
//
// A goal is "swap:A,B", "ordered", "blank-first", "snail", or a pattern: a board
// in any of these forms, in which "?" is anything. [ParseMoves] reads moves such
// as "A:L B:RRD *@1,0:U", and bare letters such as "ullddr".
package notation
