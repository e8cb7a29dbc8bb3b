// Every size of hand by all three scores, in the chunks that the page posts.

import { open, test } from "../tests/e2e/fixtures";
import { report, time } from "./workers";

const RUNS = 7;
const SIZES = 21;

function chunks(decks: number, most: number): unknown[] {
  const starts = Array.from({ length: Math.floor(most / SIZES) + 1 }, (_, place) => place * SIZES);
  return starts.flatMap((start) =>
    ["total", "negated", "favoured"].map((score) => {
      const sizes = { start, end: Math.min(most, start + SIZES - 1) };
      return { Chunk: { pile: { decks }, score, counting: "True", sizes } };
    }),
  );
}

test("Wyld Magic", async ({ page }) => {
  await open(page, "./#/wyld");
  const runs = (decks: number, most: number): unknown[][] => Array(RUNS).fill(chunks(decks, most));
  report(page, RUNS, {
    "one deck, hands to 54": await time(page, runs(1, 54)),
    "eight decks, hands to 60": await time(page, runs(8, 60)),
    "eight decks, hands to 108": await time(page, runs(8, 108)),
  });
});
