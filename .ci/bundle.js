/**
 * Makes the files in config/bundles, which are served in place of the sources of the same names.
 * With --check it only says whether they are up to date.
 */

import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { build } from "esbuild";

const OUTPUT = "config/bundles";
const ROOTS = ["game/static", "leaderboard/static"];
const SITE = "game/js/pages/site.js";
const LIBRARY = "game/static/game/js/lib";
const STYLES = "game/static/game/css";

const read = (path) => readFileSync(path, "utf8");
const filesIn = (folder) => readdirSync(folder, { recursive: true }).filter((name) => /\.(html|css|js)$/.test(name)).sort();
const sourceOf = (name) => ROOTS.map((root) => resolve(root, name)).find(existsSync);
const nameOf = (path) => path.split("/static/").at(-1);

/** Every page loads site.js, so it holds the library, and a page's own script imports that from it. */
const sharingLibrary = (entry) => ({
  name: "static files",
  setup: (bundler) =>
    bundler.onResolve({ filter: /^\./ }, ({ path, resolveDir }) => {
      const name = join(nameOf(resolveDir), path);
      const isShared = entry !== SITE && name.startsWith(nameOf(LIBRARY));
      return isShared ? { path: `./${relative(dirname(entry), SITE)}`, external: true } : { path: sourceOf(name) };
    }),
});

async function bundle(name, options) {
  const target = JSON.parse(read("package.json")).browserslist.map((browser) => browser.replace(/(_saf)? /, ""));
  const { outputFiles } = await build({ bundle: true, minify: true, charset: "utf8", write: false, target, ...options });
  return [name, outputFiles[0].text];
}

function script(name) {
  const library = filesIn(LIBRARY).filter((file) => file !== "old_browser.js");
  const exported = name === SITE ? library.map((file) => `export * from "../lib/${file}";`) : [];
  const stdin = { contents: [read(sourceOf(name)), ...exported].join("\n"), resolveDir: dirname(sourceOf(name)) };
  return bundle(name, { stdin, format: "esm", plugins: [sharingLibrary(name)] });
}

const styleSheet = (file) => bundle(nameOf(`${STYLES}/${file}`), { entryPoints: [`${STYLES}/${file}`], external: ["*.woff2"] });

const templates = filesIn("templates").map((file) => read(`templates/${file}`)).join("");
// The admin and an outsider's pages have no site.js.
const scripts = new Set(templates.match(/(?<=static ')(game\/js\/(?!lib)|leaderboard\/js\/)[^']+/g));
const sheets = filesIn(STYLES).filter((file) => file.startsWith("for_"));
const made = new Map(await Promise.all([...[...scripts].map(script), ...sheets.map(styleSheet)]));

if (process.argv.includes("--check")) {
  const stored = new Map(filesIn(OUTPUT).map((name) => [name, read(join(OUTPUT, name))]));
  const stale = [...new Set([...made.keys(), ...stored.keys()])].filter((name) => made.get(name) !== stored.get(name));
  if (stale.length) console.error(`Run \`make bundles\`. Out of date: ${stale.join(", ")}`);
  process.exitCode = stale.length ? 1 : 0;
} else {
  rmSync(OUTPUT, { recursive: true, force: true });
  for (const [name, text] of made) {
    mkdirSync(dirname(join(OUTPUT, name)), { recursive: true });
    writeFileSync(join(OUTPUT, name), text);
  }
}
