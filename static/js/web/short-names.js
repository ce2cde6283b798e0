// The twin of games/parsing/short_names.py, which explains it, and of `player_colour`.
const LETTER = /[\u{1f1e6}-\u{1f1ff}]{2}|.(?:[\u0300-\u036f\ufe0f\u20e3\u{1f3fb}-\u{1f3ff}\u{e0020}-\u{e007f}]|\u200d.)*/gu;
const lettersOf = (text) => text.match(LETTER) ?? [];
const key = (form) => form.toLowerCase().replace(/[ .-]/g, "");

export const playerColour = (index) => `colour-${index % 10}`;

export function shortNames(names, length = 0) {
  length ||= Math.max(6, Math.min(12, Math.floor(36 / names.length)));
  const forms = names.map((name) => formsOf(name, length));
  const suitsOne = (form) => forms.filter((own) => own.map(key).includes(key(form))).length === 1;
  return names.map((name, index) => (lettersOf(name).length <= length ? name : forms[index].find(suitsOne) ?? name));
}

function formsOf(name, length) {
  const before = name.split(/([ -]+)/);
  const last = before.pop();
  const initials = before.map((part) => (/[^ -]/.test(part) ? cut(part, 1) : part)).join("");
  const forms = [];
  if (before.includes(" ")) {
    const [first, ...rest] = name.split(" ");
    forms.push(`${first} ${cut(rest.join(" "), 1)}`, first);
  }
  if (before.length) forms.push(...[1, 2, 3].map((kept) => initials + cut(last, kept)));
  forms.push(cut(name, length - 1));
  const letters = lettersOf(name);
  for (let kept = 2; kept < length - 1; kept++) {
    forms.push([...letters.slice(0, length - 1 - kept), "…", ...letters.slice(-kept)].join(""));
  }
  return [...forms, name].filter((form) => lettersOf(form).length <= length);
}

function cut(word, kept) {
  const letters = lettersOf(word);
  return letters.length <= kept ? word : `${letters.slice(0, kept).join("").replace(/[ .-]+$/, "")}.`;
}
