package notation

import (
	"cmp"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/slidegraph/slidegraph/internal/hint"
)

// A field is a key of a JSON object with its value, or a column of a table with
// one row's entry.
type field struct {
	name  string
	plain string // the name, as [plainName] spells it
	value []span
	place // of the name
}

func newField(name string, at place) field {
	return field{name: name, plain: plainName(name), place: at}
}

// The names that the board and the goal go by, the usual one first.
var (
	boardNames = []string{
		"board", "boards", "tiles", "puzzle", "state", "start", "initial", "init",
		"startstate", "initialstate", "startboard", "initialboard", "grid", "layout",
	}
	goalNames = []string{
		"goal", "target", "final", "end", "goalstate", "targetstate", "finalstate", "endstate",
		"goalboard", "targetboard", "finalboard", "endboard", "目标",
	}
)

// ignoredNames are fields that cannot change the puzzle: labels, and results such as the command prints.
const ignoredNames = `id name title about description comment note notes source author date level number no index n difficulty
	line moves steps length depth distance answer expected fewest optimal atleast solution solvable solved legal failedat reason proof
	time seconds scope files states edges components component componentsizes cluster start diameter radius goals layers farthest hardest`

// answerNames are ignored unless they hold a board, which may be the goal.
var answerNames = []string{"solution", "solved", "answer", "expected"}

// plainName reads goal_state, goalState and "Goal state" alike.
func plainName(name string) string {
	return strings.Join(strings.FieldsFunc(keyword(name), func(r rune) bool { return strings.ContainsRune(`_- "`, r) }), "")
}

// indexOfAlias returns where the first of the aliases that is among the names stands, or -1.
func indexOfAlias(names, aliases []string) int {
	for _, alias := range aliases {
		if i := slices.Index(names, alias); i >= 0 {
			return i
		}
	}
	return -1
}

// A record is the field that gives each term of a puzzle, or the zero field, and the fields left over.
type record struct {
	board, goal, rules, metric, gates, joined, size, rows, cols field
	others                                                      []field
}

func newRecord(fields []field) record {
	names := mapEach(fields, func(f field) string { return f.plain })
	r := record{others: slices.Clone(fields)}
	take := func(aliases ...string) (f field) {
		if i := indexOfAlias(names, aliases); i >= 0 {
			f = r.others[i]
			r.others, names = slices.Delete(r.others, i, i+1), slices.Delete(names, i, i+1)
		}
		return f
	}
	r.board, r.goal, r.rules, r.metric = take(boardNames...), take(goalNames...), take("rules", "rule"), take("metric")
	r.gates, r.joined = take("gates", "gate"), take("joined")
	r.size, r.rows, r.cols = take("size"), take("rows", "height"), take("cols", "columns", "width")
	return r
}

// unread warns of the fields that give no term, unless they are known to be of no account.
func (r record) unread(noun string) (said remarks) {
	const most = 5
	ignored := strings.Fields(ignoredNames)
	for _, f := range r.others {
		boardAsAnswer := slices.Contains(answerNames, f.plain) && f.holdsBoard()
		if (boardAsAnswer || f.plain != "" && !slices.Contains(ignored, f.plain)) && len(said.warnings) < most {
			said.warn(f.errorf("the %s %s was not read; a puzzle has one each of board, goal, rules, metric, gates, joined, rows and cols",
				noun, quote(f.name)))
		}
	}
	return said
}

// readRecord reads the board's field. The others fill the options that the user left open.
func (s settings) readRecord(r record, noun string) (reading, error) {
	if r.board.name == "" {
		return reading{}, errorf(`there is no board: no %s is named "board"`, noun)
	}
	opts, sources := s.given, map[string]field{}
	var said remarks
	take := func(option string, open *string, f field, text string) {
		switch term := strings.TrimLeft(option, "-"); {
		case text == "":
		case *open != "" || option == goalOption && opts.GoalFile != "":
			said.notef("the %s given outranks the %s %s", term, noun, quote(f.name))
		default:
			*open, sources[option] = text, f
			said.notef("took the %s from the %s %s", term, noun, quote(f.name))
		}
	}
	take(goalOption, &opts.Goal, r.goal, r.goal.text())
	take(rulesOption, &opts.Rules, r.rules, r.rules.text())
	take(metricOption, &opts.Metric, r.metric, r.metric.text())
	take(gatesOption, &opts.Gates, r.gates, r.gates.list())
	take(joinedOption, &opts.Joined, r.joined, r.joined.list())
	if rows, cols := r.rows.list(), r.cols.list(); isNumber(rows) && isNumber(cols) {
		take(sizeOption, &opts.Size, r.rows, rows+"x"+cols)
	} else if text := r.size.list(); len(sidesIn(text)) == 2 && !slices.ContainsFunc(r.board.value, marksRows) {
		take(sizeOption, &opts.Size, r.size, text)
	}

	read, err := s.readBoardField(r.board, opts, len(sources) >= 3 && sources[goalOption].name == "goal")
	if fault, ok := errors.AsType[*Error](err); ok && sources[fault.Flag].name != "" {
		f := sources[fault.Flag]
		return read, f.start().errorf("in the %s %s, %s", noun, quote(f.name), fault.Reason).try(hint.All(err)...)
	}
	read.prepend(said)
	return read, err
}

// readBoardField reads the board under a record's terms. In a complete record,
// such as the command prints, the board is loose text and a pattern means just what it says.
func (s settings) readBoardField(board field, terms Options, complete bool) (reading, error) {
	if terms.From == jsonFormat || terms.From == tableFormat {
		terms.From = ""
	}
	inner, err := terms.read()
	if err != nil {
		return reading{}, err
	}
	if complete {
		inner.goal.prefix = cmp.Or(inner.goal.prefix, byLabel)
	}
	inner.inRecord = true
	if complete || s.inRecord {
		inner.from = looseFormat
	}
	return inner.readLines(board.value)
}

// marksRows reports whether a line shows where the board's rows end.
func marksRows(line span) bool {
	return line.has("/") || line.trimLeft(white).startsWith(openers) && line.trimLeft(white)[1:].has(openers)
}

func (f field) holdsBoard() bool {
	lines := dropWhite(f.value)
	return len(lines) > 1 || len(lines) == 1 && (marksRows(lines[0]) || numbersInARow(lines[0]) > 3)
}

func (f field) start() place {
	if len(f.value) > 0 && len(f.value[0]) > 0 {
		return f.value[0].start()
	}
	return f.place
}

// text returns the value, or "" for what stands for none. A truth value is none
// too: an exported state has one under "goal".
func (f field) text() string {
	text := strings.Join(mapEach(f.value, span.String), "\n")
	if slices.Contains([]string{"", "-", "none", "true", "false"}, keyword(text)) {
		return ""
	}
	return text
}

// list returns the value, and a JSON list of strings or numbers as words.
func (f field) list() string {
	var items []json.RawMessage
	if json.Unmarshal([]byte(f.text()), &items) != nil {
		return strings.TrimSpace(f.text())
	}
	return strings.Join(mapEach(items, jsonText), " ")
}
