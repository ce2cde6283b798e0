// Runs a list of steps in the page, which costs far less than one round trip for each tap.
// A tap goes to whatever is on top at its target's centre, so a hidden or covered control fails.
/* global document */
(steps) => {
  const visible = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.offsetParent);
  const named = (name) => visible(`#entry [name="${name}"]`);

  function tap(target, what) {
    if (!target || target.disabled) throw new Error(`Not on offer: ${what}`);
    for (const animation of document.getAnimations()) animation.finish();
    target.scrollIntoView({ block: "center" });
    const { x, y, width, height } = target.getBoundingClientRect();
    const onTop = document.elementFromPoint(x + width / 2, y + height / 2);
    if (!target.contains(onTop)) throw new Error(`Covered: ${what}, by ${onTop?.outerHTML.slice(0, 80)}`);
    target.focus();
    (onTop.click ? onTop : target).click();
  }

  const actions = {
    tap: (selector) => tap(visible(selector)[0], selector),
    tapIfThere: (selector) => visible(selector).length && actions.tap(selector),
    key: (key) => actions.tap(`[data-keypad] [value="${key}"]`),
    // Leaves exactly these chips of a row chosen.
    choose(name, values) {
      const isUnwanted = (chip) => chip.checked && chip.type === "checkbox" && !values.includes(chip.value);
      for (const chip of named(name).filter(isUnwanted)) tap(chip, name);
      for (const value of values) {
        const chip = named(name).find((one) => one.value === value);
        if (!chip?.checked) tap(chip, `${name}=${value}`);
      }
    },
    // A count that has filled itself needs no tap.
    count(name, value) {
      const [cell] = named(name);
      if (cell?.value === value) return;
      tap(cell, name);
      actions.key(value);
    },
    places(names) {
      const first = names.flatMap(named).find((cell) => cell.value === "1");
      if (first) tap(first, "the first place");
      for (const name of names.slice(0, -1)) tap(named(name)[0], name);
    },
  };

  for (const [action, ...values] of steps) actions[action](...values);
  for (const animation of document.getAnimations()) animation.finish();
  // The phone's own scores, since the server has had no time to answer.
  return visible("#verdict .scores b").map((score) => score.textContent);
}
