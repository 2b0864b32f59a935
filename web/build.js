// Bundles src/ into the one file that the Go package embeds.
// With --check, fails if the committed file is not what src/ gives.
import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const output = "../internal/explorer/page.html";

function bundle(entry) {
  const { outputFiles } = buildSync({
    entryPoints: [entry],
    bundle: true,
    loader: { ".html": "text" },
    minify: true,
    write: false,
    legalComments: "none",
    target: ["chrome111", "firefox121", "safari16.4"],
  });
  return outputFiles[0].text;
}

const read = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");

const parts = {
  banner: `<!-- Code generated from web/src by "npm run build". DO NOT EDIT. -->`,
  licences: `<!--\nThis page includes three.js, under this licence:\n\n${read("node_modules/three/LICENSE")}-->`,
  icons: read("src/icons.html"),
  style: `<style>${bundle("src/styles/page.css")}</style>`,
  script: `<script>${bundle("src/main.ts")}</script>`,
};
const page = read("src/page.html").replace(/<!--(banner|licences|icons|style|script)-->/g, (_, name) => parts[name]);

if (!process.argv.includes("--check")) {
  writeFileSync(output, page);
} else if (read(output) !== page) {
  console.error(`${output} is stale; run "npm run build" in web/ and commit it`);
  process.exit(1);
}
