// Every decklist given to `./dev bench`, or else the samples, and mtgoncurve's engine beside ours.

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import type { Page } from "@playwright/test";
import { open, read, test } from "../tests/e2e/fixtures";
import { givenDecks, quantile, rateAfresh } from "./workers";

const RUNS = 3;
const PEER = "node_modules/@mtgoncurve/landlord/landlord";
const PEER_HANDS = 1_000_000;
/** It takes seconds for each, so it gets decks from evenly spaced places in the list. */
const PEER_DECKS = Number(process.env.CURVEOUT_PEER_DECKS ?? 20);

interface Rated {
  file: string;
  milliseconds: number;
  /** Its main deck as Arena text, if that has 60 known cards. */
  sixty?: string;
}

async function rate(page: Page, files: string[]): Promise<Rated[]> {
  const done = await rateAfresh(
    page,
    files.flatMap((file) => Array(RUNS).fill(read(file))),
  );
  return files.map((file, place) => {
    const runs = done.slice(place * RUNS, (place + 1) * RUNS);
    const { reading, analysis } = JSON.parse(runs[0]?.answer ?? "").Done;
    const isSixty = analysis.Ok?.deck_size === 60 && analysis.Ok.unknown === 0;
    return {
      file: relative(".", file),
      milliseconds: quantile(
        runs.map((run) => run.milliseconds),
        0.5,
      ),
      sixty: isSixty ? reading.arena.split("\n\n")[0].replace(/^Deck\n/, "") : undefined,
    };
  });
}

interface PeerJob {
  glue: string;
  base64: string;
  lists: string[];
  hands: number;
}

/**
 * Runs in a blank page, and gives null for a list that the peer cannot read.
 * Its glue imports its wasm as a module, which browsers cannot do.
 */
async function peerTimes({ glue, base64, lists, hands }: PeerJob): Promise<(number | null)[]> {
  const source = glue.replace(/^import .*/, "let wasm; export const use = (it) => wasm = it;");
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const module = await WebAssembly.compile(bytes);
  const load = async (): Promise<(input: object) => { deck_size?: number }> => {
    const peer = await import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    peer.use((await WebAssembly.instantiate(module, { "./landlord.js": peer })).exports);
    return peer.mtgoncurve_run;
  };
  const rules = {
    on_the_play: true,
    mulligan_down_to: 4,
    mulligan_on_lands: [0, 1, 6, 7],
    acceptable_hand_list: [],
  };
  let simulate = await load();
  const times: (number | null)[] = [];
  for (const code of lists) {
    try {
      // This also warms it up, and reads its cards.
      const isRead = simulate({ code, runs: 1000, ...rules }).deck_size === 60;
      const start = performance.now();
      if (isRead) simulate({ code, runs: hands, ...rules });
      times.push(isRead ? performance.now() - start : null);
    } catch {
      // It panics on some lists, which leaves that instance unsound.
      times.push(null);
      simulate = await load();
    }
  }
  return times;
}

test("decks, and the peer", async ({ page, browser }) => {
  await open(page, "./#/wyld");
  const given = givenDecks();
  const samples = ["samples/jund-2013.txt", "samples/modern.txt", "benches/ramp.txt"];
  const decks = await rate(page, given.length > 0 ? given : samples);
  const times = decks.map((deck) => deck.milliseconds);
  const quick = times.filter((time) => time < 100).length;
  console.log(`${decks.length} decks, by the median of ${RUNS} runs: ${quick} under 100 ms`);
  console.table({ median: quantile(times, 0.5), "95th percentile": quantile(times, 0.95) });
  console.table(decks.toSorted((a, b) => b.milliseconds - a.milliseconds).slice(0, 5), [
    "file",
    "milliseconds",
  ]);

  const sixties = decks.filter((deck) => deck.sixty);
  const [glue, base64] = [read(`${PEER}.js`), readFileSync(`${PEER}_bg.wasm`, "base64")];
  const blank = await browser.newPage();
  const byPeer = (decks: Rated[], hands: number): Promise<(number | null)[]> =>
    blank.evaluate(peerTimes, {
      glue,
      base64,
      lists: decks.map((deck) => deck.sixty ?? ""),
      hands,
    });
  const tried = await byPeer(sixties, 1);
  const both = sixties.filter((_, place) => tried[place] !== null);
  const chosen = both.filter((_, place) => place % Math.ceil(both.length / PEER_DECKS) === 0);
  const ours = quantile(
    chosen.map((deck) => deck.milliseconds),
    0.5,
  );
  const peer = Math.round(quantile((await byPeer(chosen, PEER_HANDS)).map(Number), 0.5));
  console.log(
    `Both read ${both.length} of ${sixties.length} 60-card decks; ${chosen.length} timed`,
  );
  console.table({ ours, [`landlord, ${PEER_HANDS} hands`]: peer, ratio: Math.round(peer / ours) });
});
