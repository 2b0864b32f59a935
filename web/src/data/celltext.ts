/** Ways to cut text into rows, the plainest first. */
const rowSplitters: ((text: string, cols: number) => string[])[] = [
  (text) => text.replace(/\/\s*$/, "").split("/"),
  // Editors drop the spaces at the end of a line, which on the contest's boards are empty cells.
  (text, cols) =>
    text
      .split(/\r?\n/)
      .filter(Boolean)
      .map((line) => line.trimEnd().padEnd(cols)),
  (text) => text.trim().split(/\s*[;|]\s*/),
  // [[1, 2], [3, 0]]
  (text) => Array.from(text.matchAll(/\[([^[\]]*)\]/g), ([, row]) => row.replace(/["']/g, "")),
  // ["*.A", "**B"]
  (text) => Array.from(text.matchAll(/(["'])(.*?)\1/g), ([, , row]) => row),
  (text) => text.trim().split(/[\s,]+/),
  // Two lines that were pasted through a box of one: "* A **B".
  (text, cols) => `${text} `.match(new RegExp(`.{${cols}} |.+`, "gu"))?.map((row) => row.slice(0, -1)) ?? [],
];

/** Ways to cut a row into cells. */
const cellSplitters: ((row: string) => string[])[] = [
  (row) => row.split(/[\s,]+/).filter(Boolean),
  (row) => [...row.replace(/[\s,]/g, "")],
  (row) => [...row],
];

export const isForeign = (label: string, known: Set<string>) => label !== "." && label !== "#" && !known.has(label);

/**
 * The labels of a typed board in reading order, or nothing if its rows are wrong. The size and the labels are known,
 * so the right way to cut the text is the one that gives that size with the fewest foreign labels.
 */
export function readCells(text: string, rows: number, cols: number, known: Set<string>): string[] | undefined {
  // NFKC makes full-width letters, blanks and punctuation plain.
  const readings = [text, text.normalize("NFKC")]
    .flatMap((form) => [...inRows(form, rows, cols), ...inOneRun(form, rows, cols)])
    .map((cells) => cells.map((label) => (known.has(label) ? label : usualSpelling(label))));
  const foreign = (cells: string[]) => cells.filter((label) => isForeign(label, known)).length;
  return readings.sort((a, b) => foreign(a) - foreign(b))[0];
}

function inRows(text: string, rows: number, cols: number): string[][] {
  return rowSplitters
    .map((split) => split(text, cols))
    .filter((lines) => lines.length === rows)
    .flatMap((lines) => cellSplitters.map((split) => lines.map(split)))
    .filter((grid) => grid.every((cells) => cells.length === cols))
    .map((grid) => grid.flat());
}

/** Text that marks no rows: "123450", "1 2 3 4 5 0" or "[1, 2, 3, 4, 5, 0]". */
function inOneRun(text: string, rows: number, cols: number): string[][] {
  const list = text.trim().replace(/^[[(]|[\])]$/g, "");
  if (/[/\n;|[\]]/.test(list)) return [];
  const readings = [list.split(/[\s,"']+/).filter(Boolean), [...text], [...list]];
  return readings.filter((cells) => cells.length === rows * cols);
}

function usualSpelling(label: string): string {
  if (["卒", "兵"].includes(label)) return "*";
  return [" ", "_", "@", "0", "o", "x"].includes(label) ? "." : label;
}
