// @ts-check
// The twin of games/rules/ranking.py, which explains it.

// Thirds and sevenths are not exact, and their sum can fall just short of a half.
const SLACK = 1e-6;

/**
 * @param {number} player
 * @param {{ lineup: number[], scores?: number[] | null, deal: { manual?: unknown } }[]} rows
 */
export function missedPoints(player, rows) {
  const dealt = rows.filter((row) => !row.deal.manual);
  const missed = (dealt.length ? dealt : rows).filter((row) => !row.lineup.includes(player));
  const shares = missed.flatMap(({ lineup, scores }) => (scores ?? []).map((score) => score / lineup.length));
  return Math.round(shares.reduce((sum, share) => sum + share, SLACK));
}
