import type { Manifest } from "./data/manifest";
import { part } from "./dom";
import { mountExplorer } from "./explorer";
import { showTerms } from "./facts/figures";
import { mountSwitches } from "./switches";

mountSwitches(part("switches"));
const manifest: Manifest = JSON.parse(part("manifest").textContent);
showTerms(manifest);
const data = { manifest, columns: part("columns").textContent };
mountExplorer(part("explorer"), data, { keys: document.body }).ready.then(() => performance.mark("ready"));
