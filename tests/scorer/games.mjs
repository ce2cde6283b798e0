// What the scripts in this folder share: the three scorers, and their way in and out.
import { readFileSync } from "node:fs";
import * as barbu from "../../static/js/games/barbu/scoring.js";
import * as poker_joker from "../../static/js/games/poker_joker/scoring.js";
import * as tarot from "../../static/js/games/tarot/scoring.js";

export const GAMES = { barbu, poker_joker, tarot };

export function answerEach(answer) {
  console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(answer)));
}
