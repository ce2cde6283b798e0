// Taps a deal in and saves it, from within the page, which costs far less than one round trip for each tap.
// A tap goes to whatever is on top at its target's centre, so a hidden or covered control fails.
/* global document, history */
async (steps) => {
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

  async function until(what, isTrue) {
    for (const end = Date.now() + 20_000; !isTrue(); ) {
      if (Date.now() > end) throw new Error(`Never true: ${what}`);
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
  }

  const preview = () => visible("#verdict .scores b").map((score) => score.textContent);

  for (const [action, ...values] of steps) actions[action](...values);
  const onPhone = preview();
  await until("the server has scored it", () => visible("#verdict [data-warnings] .scores").length);
  const onServer = preview();
  actions.tap("[data-save]");
  // A warning stops the first Save, to be read.
  if (visible("[data-save] .anyway").length) actions.tap("[data-save]");
  await until("the form has closed", () => !visible("#entry").length && !history.state);
  await until("the deal is stored", () => !visible("#rows .waiting").length);
  return [onPhone, onServer];
}
