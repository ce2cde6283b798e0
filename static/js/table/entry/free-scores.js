// A row of scores as typed: the twin of games/table/forms/free_scores.py.
import { ifComplete, integer, plain, say, signed, sum, toFields, typed } from "../../games/reading.js";
import { activate, fire, lineupIn, partNamed, read, setText, shown, showNames } from "./fields.js";

const MOST_DIGITS = 7;

const part = partNamed("free");
const { on, words } = part;

export function facts(fields = read(), lineup = lineupIn(fields)) {
  const texts = lineup.map((player) => typed(fields, `score_${player}`));
  return texts.some(Boolean)
    ? ifComplete({ manual: texts.map((text) => integer(text || "0")) })
    : null;
}
export const fields = ({ manual }, lineup) =>
  toFields(lineup.map((player, seat) => [`score_${player}`, plain(manual[seat])]));
export const caption = () => ({ lead: "", text: words.caption, outcome: "" });
export const showSheet = showNames;

const cells = () => shown("[data-keyed]");
const blanks = () => cells().filter((input) => !input.value);
const total = () => sum(cells().map((input) => integer(input.value)));
export const missing = () =>
  blanks().length === cells().length ? [["manual", words.missing]] : [];

part.onKey((key, input) => {
  const negative = /^[-−]/.test(input.value);
  const digits = input.value.replace(/\D/g, "");
  if (key === "erase") input.value = input.value.slice(0, -1);
  else if (key === "±") input.value = (negative ? "" : "−") + digits;
  else if (digits.length < MOST_DIGITS) input.value = (negative ? "−" : "") + Number(digits + key);
});

on("entry:filled", () => activate(cells()[0]));

// Where a deal comes to 0, what is left can go to the blanks.
on("entry:arrange", () => {
  const [status, fill] = [part.one("[data-sum]"), part.one("[data-fill]")];
  const unbalanced = Boolean(fill && total());
  status.classList.toggle("warning", unbalanced);
  setText(status, say(unbalanced ? words.unbalanced : words.sum, { sum: signed(total()) }));
  if (!fill) return;
  const [first, second] = blanks();
  const each = -total() / blanks().length;
  fill.hidden = !unbalanced || !Number.isInteger(each);
  fill.value = plain(each);
  setText(
    fill,
    say(second ? words.fill_others : words.fill_last, {
      name: first?.nextSibling.textContent,
      score: signed(each),
    }),
  );
});

on("click", ({ target }) => {
  if (!("fill" in target.dataset)) return;
  for (const input of blanks()) input.value = target.value;
  fire("change");
});
