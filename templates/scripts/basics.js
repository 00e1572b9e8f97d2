// What the other scripts in this folder need. A page includes this one first, and all in one module.

const $ = (selector, within = document) => within.querySelector(selector);
const $$ = (selector, within = document) => [...within.querySelectorAll(selector)];
const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
const sum = values => Number(values.reduce((total, value) => total + value, 0).toFixed(4));
const decoded = base64 => Uint8Array.from(atob(base64), letter => letter.charCodeAt(0));
const inflated = base64 => new Response(new Blob([decoded(base64)]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
const escaped = letter => `\\u${letter.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** A sentence of a table with its {names} filled in. An entry with `one` and `other` is chosen by `count`. */
function fill(entry, values) {
  const { lang } = document.documentElement;
  // A form that does not print its count says "one" in words, which is untrue of 0.
  const isOne = values.count === 1 || entry.one?.includes("{count}") && new Intl.PluralRules(lang).select(values.count) === "one";
  const pattern = typeof entry === "string" ? entry : entry[isOne ? "one" : "other"];
  const shown = value => typeof value === "number" ? value.toLocaleString(lang, { useGrouping: false, maximumFractionDigits: 4 }) : value;
  return pattern.replace(/\{(\w+)\}/g, (whole, name) => shown(values[name]) ?? whole);
}

/** A live region is read out again whenever it is written, so this leaves the same words alone. */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** What is wider than the screen must scroll by keyboard too. */
function letScrollByKeyboard(within) {
  for (const element of $$(".wide, p, li, pre", within)) {
    const overflows = element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;
    if (overflows && getComputedStyle(element).overflowX !== "visible") element.tabIndex = 0;
    else element.removeAttribute("tabindex");
  }
}

function saveFile(name, text, type = "application/yaml") {
  make("a", { href: URL.createObjectURL(new Blob([text], { type })), download: name }).click();
}
