// The sheet that the phone shows for a session's document and a queue of changes.
import { project, turnAt } from "../../static/js/table/session/projection.js";
import { answerEach, GAMES } from "./games.mjs";

answerEach(({ session, queue }) => {
  const game = GAMES[session.game];
  const sheet = project(session, queue, game);
  return { ...sheet, insertions: sheet.deals.map(({ number }) => turnAt(sheet, number, game)) };
});
