// Bundles src/ into two files that are committed, so that Go alone builds the product: the explorer, which the
// command embeds, and the template of the page, which scripts/page completes.
// With --check, fails if a committed file is not what src/ gives. A last argument picks one by its name.
import { readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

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

const shared = {
  banner: `<!-- Code generated from web/src by "npm run build". DO NOT EDIT. -->`,
  licences: `<!--\nThis page includes three.js, under this licence:\n\n${read("node_modules/three/LICENSE")}-->`,
  icons: read("src/icons.html"),
};

/** Replaces each <!--name--> in the markup that names a part. */
function assemble(markup, style, script, more = {}) {
  const parts = {
    ...shared,
    style: `<style>${bundle(style)}</style>`,
    script: `<script>${bundle(script)}</script>`,
    ...more,
  };
  return read(markup).replace(/<!--(\w+)-->/g, (comment, name) => parts[name] ?? comment);
}

const targets = {
  explorer: {
    output: "../internal/explorer/page.html",
    build: () => assemble("src/page.html", "src/styles/page.css", "src/main.ts"),
  },
  page: {
    output: "../internal/page/template.html",
    build: () =>
      assemble("src/page/page.html", "src/page/styles/page.css", "src/page/main.ts", {
        worker: `<script id="page-worker" type="text/plain">${bundle("src/page/worker.ts")}</script>`,
      }),
  },
};

const chosen = targets[process.argv.at(-1)];
for (const { output, build } of chosen ? [chosen] : Object.values(targets)) {
  if (!process.argv.includes("--check")) {
    writeFileSync(output, build());
  } else if (read(output) !== build()) {
    console.error(`${output} is stale; run "npm run build" in web/ and commit it`);
    process.exitCode = 1;
  }
}
