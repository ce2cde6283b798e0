export const byId = (id) => document.getElementById(id);

// Text stays text. An attribute that is false, and a child that is false or empty, are left out.
export function element(tag, attributes, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) made.setAttribute(name, value);
  }
  made.append(...children.flat().filter(Boolean));
  return made;
}

// The CSS class of a score.
export const toneOf = (score, lowestWins) => (!score ? "" : score > 0 !== !!lowestWins ? "gain" : "loss");
