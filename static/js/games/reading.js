// Reads a form's fields as games/base/deal_form.py does. What is blank or unreadable is NaN.
export function number(typed) {
  const text = (typed ?? "")
    .replace(/\s/g, "")
    .replace(",", ".")
    .replace(/[−–]/, "-")
    .replace("½", ".5");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
}

// 1,000 is one in French and a thousand in English.
export const integer = (typed) =>
  number(typed) % 1 || /[.,]\d{3}\s*$/.test(typed) ? NaN : number(typed);

export const typed = (fields, name) => (fields.get(name) ?? "").trim();
export const sum = (numbers) => numbers.reduce((total, each) => total + (each || 0), 0);

export function seatOf(player, lineup) {
  const seat = lineup.map(String).indexOf(player);
  return seat < 0 ? NaN : seat;
}

const hasGap = (value) =>
  value && typeof value === "object" ? Object.values(value).some(hasGap) : Number.isNaN(value);
const isGiven = (value) => value === 0 || (value && value.length !== 0);

// Leaves out what has nothing to say.
export const given = (facts) =>
  Object.fromEntries(Object.entries(facts).filter(([, value]) => isGiven(value) || hasGap(value)));
export const ifComplete = (facts) => (hasGap(facts) ? null : given(facts));

// From [name, value] pairs.
export const toFields = (pairs) => new URLSearchParams(pairs.filter(([, value]) => isGiven(value)));

// Fills in a translated text.
export const say = (text, values) => text.replace(/%\((\w+)\)s/g, (_, name) => values[name]);
export const plain = (value) => String(value).replace("-", "−");
export const signed = (value) => (value > 0 ? "+" : "") + plain(value);
