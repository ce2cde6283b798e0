// The twin of games/parsing/short_names.py, which explains it, and of `player_colour`.
const LETTER = /[\u{1f1e6}-\u{1f1ff}]{2}|.(?:[\u0300-\u036f\ufe0f\u20e3\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}]|\u200d.)*/gu;
const lettersOf = (text) => text.match(LETTER) ?? [];
const key = (form) => form.toLowerCase().replace(/[ .-]/g, "");

export const playerColour = (index) => `colour-${index % 10}`;

export function shortNames(names, length = 0) {
  length ||= Math.max(6, Math.min(12, Math.floor(36 / names.length)));
  const forms = names.map(formsOf);
  const suits = (own, wanted) => key(own[0]).startsWith(wanted) || own.map(key).includes(wanted);
  const suitsOne = (form) => forms.filter((own) => suits(own, key(form))).length === 1;
  const size = (form) => Math.max(length, lettersOf(form).length);
  const better = (best, form) => (size(form) < size(best) && suitsOne(form) ? form : best);
  return forms.map((own) => own.reduce(better));
}

function formsOf(name) {
  const before = name.split(/([ -]+)/);
  const last = before.pop();
  const initials = before.map((part) => (/[^ -]/.test(part) ? cut(part, 1) : part)).join("");
  const forms = [name];
  if (before.includes(" ")) {
    const [first, ...rest] = name.split(" ");
    forms.push(`${first} ${cut(rest.join(" "), 1)}`, first, initials + last, initials + cut(last, 3));
  }
  const cuts = [...last].map((_, at) => initials + cut(last, at + 1));
  return [...forms, ...(before.length ? cuts : cuts.slice(2).reverse())];
}

function cut(word, kept) {
  const letters = lettersOf(word);
  return letters.length <= kept ? word : `${letters.slice(0, kept).join("").replace(/[ .-]+$/, "")}.`;
}
