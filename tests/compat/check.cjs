// Lists what scripts and styles use that the oldest supported phones lack, by MDN's data.
// Usage: node check.cjs FILE...
const { readFileSync } = require("node:fs");
const bcd = require("@mdn/browser-compat-data");
const acorn = require("acorn");
const walk = require("acorn-walk");
const css = require("css-tree");

const FLOOR = { safari_ios: "15.4", chrome_android: "105" };

// Extras that a page does without: scripts test for them first, and styles merely look plainer.
const OPTIONAL = new Set([
  ...["wakeLock", "share", "canShare", "vibrate", "addRoutes"],
  ...["requestFullscreen", "exitFullscreen", "fullscreenElement", "fullscreenEnabled"],
  ...["overscroll-behavior", "text-wrap", "accent-color", "-webkit-tap-highlight-color"],
  ...["-webkit-touch-callout", "forced-colors", "break-after", "break-before", "@page"],
  ...["cursor", "overflow-anchor", "text-decoration: dotted"],
]);

function supports(feature, browser, prefix) {
  const atFloor = (version) =>
    version && version.replace("≤", "").localeCompare(FLOOR[browser], "en", { numeric: true }) <= 0;
  return [feature.__compat.support[browser]].flat().some(
    (entry) => entry.prefix === prefix && !entry.flags && !entry.alternative_name &&
      atFloor(entry.version_added === "preview" ? false : entry.version_added),
  );
}

// `prefixed` says that the -webkit- form of a property stands beside it.
const isMissing = (feature, prefixed = false) =>
  Boolean(feature?.__compat) &&
  Object.keys(FLOOR).some(
    (browser) => !supports(feature, browser) && !(prefixed && supports(feature, browser, "-webkit-")),
  );

function featuresByName(owners) {
  const found = new Map();
  for (const [name, feature] of owners.flatMap(Object.entries)) {
    if (feature.__compat) found.set(name, [...(found.get(name) ?? []), feature]);
  }
  return found;
}

const GLOBALS = { ...bcd.api.Window, ...bcd.api, ...bcd.javascript.builtins };
const { Iterator, AsyncIterator, Temporal, ...BUILTINS } = bcd.javascript.builtins;
// The type of an object is unknown here. A method is missing if every type that has it lacks it.
const METHODS = featuresByName([...Object.values(bcd.api), ...Object.values(BUILTINS)]);
const INSTANCES = { navigator: "Navigator", document: "Document", crypto: "Crypto" };

function* checkScript(source, ownNames) {
  const found = [];
  const note = (node, name, missing) => missing && found.push([node.loc.start.line, name]);
  walk.ancestor(parseScript(source), {
    Identifier: (node) => note(node, node.name, !ownNames.has(node.name) && isMissing(GLOBALS[node.name])),
    MemberExpression(node, ancestors) {
      if (node.computed) return;
      const { name } = node.property;
      const owner = GLOBALS[INSTANCES[node.object.name] ?? node.object.name];
      const known = owner?.[`${name}_static`] ?? owner?.[name];
      const isCalled = ancestors.at(-2).callee === node;
      const guessed = isCalled && !ownNames.has(name) && METHODS.get(name)?.every((f) => isMissing(f));
      note(node, name, known ? isMissing(known) : guessed);
    },
    Literal: (node) => note(node, "lookbehind", /\(\?<[=!]/.test(node.regex?.pattern ?? "")),
    StaticBlock: (node) => note(node, "static block", true),
    // Safari runs a module too early when two others import one that awaits: webkit.org/b/242740.
    AwaitExpression: (node, ancestors) =>
      note(node, "top-level await", !ancestors.some(({ type }) => type.includes("Function"))),
  });
  yield* found;
}

const parseScript = (source) =>
  acorn.parse(source, { ecmaVersion: 2022, sourceType: "module", locations: true });

// The variables, functions and keys that the scripts declare themselves.
function declaredNames(sources) {
  const names = new Set();
  for (const source of sources) {
    walk.full(parseScript(source), (node) => {
      const declared = [node.id, node.key, node.local, ...(node.params ?? []), ...(node.elements ?? [])];
      for (const { value } of node.type === "ObjectPattern" ? node.properties : []) declared.push(value);
      for (const part of declared) names.add((part?.left ?? part?.argument ?? part)?.name);
    });
  }
  return names;
}

const CSS_FUNCTIONS = { ...bcd.css.types, ...bcd.css.types.color, ...bcd.css.types.gradient };
const CONTAINER_UNITS = /^cq(w|h|i|b|min|max)$/;
// The data lists these by family, and not under each unit's own name.
const VIEWPORT_FAMILIES = { d: "dynamic", s: "small", l: "large" };

function isMissingUnit(unit) {
  const family = VIEWPORT_FAMILIES[/^(.)v(w|h|i|b|min|max)$/.exec(unit)?.[1]];
  const name = family ? `viewport_percentage_units_${family}` : unit;
  return CONTAINER_UNITS.test(unit) || isMissing(bcd.css.types.length[name]);
}

// A browser skips a declaration that it cannot read, and keeps the one before. It cannot do so
// with a variable, whose value it only reads later.
function hasFallback({ atrule, declaration, block }) {
  if (atrule?.name === "supports") return true;
  if (!declaration || !block) return false;
  const siblings = block.children.toArray();
  const earlier = siblings.slice(0, siblings.indexOf(declaration));
  const hasVariable = /^--|var\(/.test(css.generate(declaration));
  return !hasVariable && earlier.some((other) => other.property === declaration.property);
}

function* checkStyle(source) {
  const found = [];
  css.walk(css.parse(source, { positions: true, parseCustomProperty: true }), function (node) {
    const note = (name, missing) => missing && found.push([node.loc.start.line, name]);
    const { type, name, property, unit } = node;
    if (type === "Declaration" && !this.atrulePrelude) {
      const prefixed = this.block.children.some((other) => other.property === `-webkit-${property}`);
      note(property, isMissing(bcd.css.properties[property], prefixed));
    } else if (type === "Identifier" && this.declaration && !OPTIONAL.has(this.declaration.property)) {
      const feature = bcd.css.properties[this.declaration.property];
      note(`${this.declaration.property}: ${name}`, !isMissing(feature) && isMissing(feature?.[name]));
    } else if (type === "Function") note(`${name}()`, isMissing(CSS_FUNCTIONS[name]));
    else if (type === "Dimension") note(unit, isMissingUnit(unit.toLowerCase()) && !hasFallback(this));
    else if (type.startsWith("Pseudo")) note(name, isMissing(bcd.css.selectors[name]));
    else if (type === "Atrule") note(`@${name}`, isMissing(bcd.css["at-rules"][name]));
    else if (type === "Feature") note(name, isMissing(bcd.css["at-rules"].media[name]));
    else if (type === "FeatureRange") note("a range in a media query", true);
    else if (type === "NestingSelector" || type === "Raw") note("nesting or unreadable CSS", true);
  });
  yield* found;
}

function check(files) {
  const scripts = Object.keys(files).filter((file) => file.endsWith(".js"));
  const ownNames = declaredNames(scripts.map((file) => files[file]));
  return Object.entries(files).flatMap(([file, source]) =>
    [...(scripts.includes(file) ? checkScript(source, ownNames) : checkStyle(source))]
      .filter(([, name]) => !OPTIONAL.has(name))
      .map(([line, name]) => `${file}:${line}: ${name}`),
  );
}

// Each of these must be caught, or a change in the data's shape has blinded the check.
const TOO_NEW = [
  ...["AbortSignal.timeout(1)", "rows.toSorted()", "form.requestSubmit()", "await rows"],
  ...["new CompressionStream()", "/(?<=a)b/"],
].map((source) => ({ "sample.js": source })).concat(
  [
    ...["@media (width < 9px) { a { top: 0 } }", "a { color: color-mix(in srgb, red, blue) }"],
    ...["a { grid-template-rows: subgrid }", "a { b { top: 0 } }", "a { user-select: none }"],
    ...["a:user-invalid { top: 0 }", "a { top: 1lh }", "@container (min-width: 9px) {}"],
    ...["a { top: 1dvh }", "a { top: 1svw }", "a { top: calc(1lvmin + 1px) }", "a { top: 1vi }"],
    ...["a { top: 1dvh; top: 1vh }", "a { --top: 1vh; --top: 1dvh }"],
    "a { top: 1vh; top: calc(1dvh - var(--top)) }",
  ].map((source) => ({ "sample.css": source })),
);

const unseen = TOO_NEW.filter((files) => !check(files).length);
if (unseen.length) throw new Error(`The check missed ${JSON.stringify(unseen)}`);

const paths = process.argv.slice(2);
const problems = check(Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")])));
const floor = `iOS ${FLOOR.safari_ios} and Chrome ${FLOOR.chrome_android}`;
console.log(problems.length ? `Too new for ${floor}:\n${problems.join("\n")}` : `${paths.length} files suit ${floor}.`);
process.exitCode = problems.length ? 1 : 0;
