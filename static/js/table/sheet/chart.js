// The running totals as lines, as games/queries/chart.py and chart.html draw them.
import { playerColour, shortNames } from "../../web/short-names.js";

const [WIDTH, MARGIN, LABEL_HEIGHT, LABEL_SIZE, NAME_LENGTH] = [278, 8, 14, 12, 9];

function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

// Moves labels apart until none overlaps: down from the top, then back up from the bottom.
function spread(wanted, bottom) {
  const order = [...wanted.keys()].sort((a, b) => wanted[a] - wanted[b]);
  const placed = [...wanted];
  let edge = -LABEL_HEIGHT;
  for (const at of order) edge = placed[at] = Math.max(placed[at], edge + LABEL_HEIGHT);
  edge = bottom + LABEL_HEIGHT;
  for (const at of order.reverse()) edge = placed[at] = Math.min(placed[at], edge - LABEL_HEIGHT);
  return placed;
}

export function chartOf({ running, columns }, names, label) {
  const height = Math.max(120, columns.length * LABEL_HEIGHT + MARGIN);
  const [low, high] = [Math.min(...running.flat()), Math.max(...running.flat())];
  const y = (total) => Math.round(MARGIN + ((high - total) * (height - 2 * MARGIN)) / (high - low || 1));
  const x = (step) => Math.round((WIDTH * step) / (running.length - 1));
  const lines = columns.map((player) => {
    const points = running.map((totals, step) => `${x(step)} ${y(totals[player])}`);
    return shape("path", { class: playerColour(player), d: `M${points.join(" ")}` });
  });
  const ends = spread(columns.map((player) => y(running.at(-1)[player])), height - MARGIN);
  const short = shortNames(names, NAME_LENGTH);
  const labels = columns.map((player, at) => {
    const place = { x: "100%", dx: ".5em", y: `${Math.round((100 * ends[at]) / height)}%` };
    return shape("text", { class: playerColour(player), ...place }, short[player]);
  });
  const baseline = shape("path", { class: "baseline", d: `M0 ${y(0)}H${WIDTH}` });
  const plot = shape("svg", { viewBox: `0 0 ${WIDTH} ${height}`, preserveAspectRatio: "none" }, baseline, ...lines);
  const outer = { class: "chart", height: `${(height / LABEL_SIZE).toFixed(1)}em`, role: "img" };
  return shape("svg", { ...outer, "aria-label": label }, plot, ...labels);
}
