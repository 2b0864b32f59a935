// Reads a 5x4 board and prints the fewest moves that the npm package "klotski" finds.
// Usage: node klotski.js PATH-OF-THE-PACKAGE < board
const Klotski = require(process.argv[2]);
const rows = require("node:fs").readFileSync(0, "utf8").trim().split("/");

const pieces = new Map();
rows.forEach((row, r) => {
  [...row].forEach((label, c) => {
    if (label === ".") return;
    const position = pieces.get(label)?.position ?? [r, c];
    pieces.set(label, { position, shape: [r - position[0] + 1, c - position[1] + 1] });
  });
});

// The package takes the first block for the one that must escape.
const area = ({ shape }) => shape[0] * shape[1];
const blocks = [...pieces.values()].sort((a, b) => area(b) - area(a));
const steps = new Klotski().solve({ blocks, boardSize: [5, 4], escapePoint: [3, 1] });
console.log(steps.filter((step, i) => step.blockIdx !== steps[i - 1]?.blockIdx).length);
