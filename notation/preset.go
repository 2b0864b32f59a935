package notation

// A Preset is a well-known puzzle, as text for [Parse].
type Preset struct {
	Name  string
	About string
	Board string
	Goal  string // for [Options], where the board has no usual goal
}

// Presets returns the built-in puzzles. The first is the contest's sample.
func Presets() []Preset {
	return []Preset{
		{Name: "cards", About: "The contest's sample: A and B trade places", Board: "*.A/**B"},
		{Name: "5-puzzle", About: "Five numbered tiles on 2x3, small enough to draw whole", Board: "412/5.3"},
		{Name: "8-puzzle", About: "One of the two hardest starts of the 8-puzzle", Board: "867/254/3.1"},
		{Name: "15-puzzle", About: "A scramble of the 15-puzzle", Board: "6,5,9,3/13,2,11,10/.,8,15,4/1,14,12,7"},
		{Name: "klotski", About: "Huarong Dao: the large square goes to the bottom centre", Board: "BAAC/BAAC/DEEF/DGHF/I..J"},
		{Name: "pennant", About: "Dad's Puzzler: the large square goes to the bottom left", Board: "AABB/AACC/DE../FGHH/FGII",
			Goal: "????/????/????/AA??/AA??"},
		{Name: "rush-hour", About: "The hardest Rush Hour without walls", Board: "BCDDE./BCF.EG/B.FAAG/HHHI.G/..JIKK/LLJMM."},
		{Name: "rush-hour-wall", About: "The hardest Rush Hour with one wall", Board: "IBB#../I..LDD/JAAL../J.KEEM/FFK..M/GGHHHM"},
	}
}
