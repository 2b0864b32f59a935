// Package format writes plain data in other programs' file formats: a scene as
// DOT or SVG, and a graph as GraphML, GEXF, CSV or node-link JSON.
//
// It knows nothing of puzzles. Writers stream, give the same bytes for the same
// data, and keep whatever text they are given as text.
package format
