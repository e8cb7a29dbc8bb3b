import { execFileSync } from "node:child_process";
import type { TestInfo } from "@playwright/test";
// A Scryfall in the browser's router, and the reference data that one may be filled with.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, type Page, type Route, test } from "@playwright/test";

export interface Card {
  name: string;
  printed_name?: string;
  [field: string]: unknown;
}

export interface Asked {
  /** Empty for a request that asks for one name alone. */
  names: string[];
  at: number;
}

export function jsonLines(text: string): Card[] {
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Card);
}

/**
 * Its collection knows cards only by their Oracle fronts, and answers in its own order. `fail` may
 * take a request by returning a promise.
 */
export async function mockScryfall(
  page: Page,
  cards: Card[],
  fail?: (route: Route) => Promise<void> | undefined,
): Promise<Asked[]> {
  const asked: Asked[] = [];
  const front = (name: string): string => name.replace(/ \/\/ .*/, "").toLowerCase();
  await page.route("https://api.scryfall.com/cards/collection", (route) => {
    const { identifiers } = route.request().postDataJSON() as { identifiers: { name: string }[] };
    const names = identifiers.map(({ name }) => name.toLowerCase());
    asked.push({ names, at: Date.now() });
    expect(route.request().headers().accept).toBe("application/json");
    const data = cards.filter((card) => !card.printed_name && names.includes(front(card.name)));
    return fail?.(route) ?? route.fulfill({ json: { data } });
  });
  await page.route("https://api.scryfall.com/cards/named?*", (route) => {
    const query = new URL(route.request().url()).searchParams;
    const name = (query.get("fuzzy") ?? query.get("exact") ?? "").toLowerCase();
    const json =
      cards.find((card) => card.printed_name?.toLowerCase() === name) ??
      cards.find((card) => query.has("fuzzy") && front(card.name).startsWith(name));
    asked.push({ names: [], at: Date.now() });
    return route.fulfill(json ? { json } : { status: 404, json: { object: "error" } });
  });
  return asked;
}

/** The browser itself reports each failed request, a 404 for an unknown name included. */
export function excuseFailedRequests(complaints: string[]): void {
  expect(complaints.splice(0).filter((text) => !text.startsWith("Failed to load"))).toEqual([]);
}

/** As `tests/support/reference.rs`: without the file the test is skipped, unless that is ruled out. */
export function reference(within: string): string {
  const path = join(process.env.CURVEOUT_REFERENCE ?? "../shared", within);
  test.skip(!existsSync(path) && !process.env.CURVEOUT_NO_SKIP, `${path} is missing`);
  return path;
}

/** Every card, and then a printing for each of their names on Arena. */
export function referenceCards(): Card[] {
  const unzipped = (file: string): string => gunzipSync(readFileSync(reference(file))).toString();
  const cards = jsonLines(unzipped("cards/oracle-cards.jsonl.gz"));
  const rows = unzipped("cards/alt-names.tsv.gz")
    .split("\n")
    .map((row) => row.split("\t"));
  const printings = rows
    .filter(([, , kind]) => kind === "arena")
    .flatMap(([printed_name, oracle]) =>
      cards.filter(({ name }) => name === oracle).map((card) => ({ ...card, printed_name })),
    );
  return [...cards, ...printings];
}

export function standardLists(): string[] {
  const folder = reference("decks/corpus/standard");
  return readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
}

/** Gives the page the files that a build with the full cards would have, and returns the cards' path. */
export async function useFullCards(page: Page, info: TestInfo): Promise<string> {
  const curveout = (...words: string[]) =>
    execFileSync("cargo", ["run", "--quiet", "--locked", "--", ...words], { stdio: "pipe" });
  const [index, packed] = [info.outputPath("cards.idx"), info.outputPath("cards.bin")];
  curveout("cards", "update", reference("cards/oracle-cards.jsonl.gz"), "--output", index);
  curveout("cards", "check", index);
  curveout("cards", "pack", index, "--output", packed);
  await page.route("**/cards-*.bin", (route) => route.fulfill({ path: packed }));
  await page.route("**/cards.names", (route) =>
    route.fulfill({ path: info.outputPath("cards.names") }),
  );
  return packed;
}

/** A Scryfall that has an image of every card, and two for Delver of Secrets. It gives what was requested. */
export async function mockImages(page: Page): Promise<{ names: string[][]; images: string[] }> {
  const requested = { names: [] as string[][], images: [] as string[] };
  const uris = (name: string) => ({
    image_uris: { normal: `https://cards.scryfall.io/${encodeURIComponent(name)}` },
  });
  const card = (name: string) =>
    name === "Delver of Secrets"
      ? {
          name: `${name} // Insectile Aberration`,
          card_faces: [name, "Insectile Aberration"].map((name) => ({ name, ...uris(name) })),
        }
      : { name, ...uris(name) };
  await page.route("https://api.scryfall.com/cards/collection", (route) => {
    const { identifiers } = route.request().postDataJSON() as { identifiers: { name: string }[] };
    const names = identifiers.map(({ name }) => name);
    requested.names.push(names);
    return route.fulfill({ json: { data: names.map(card) } });
  });
  await page.route("https://cards.scryfall.io/*", (route) => {
    const name = decodeURIComponent(new URL(route.request().url()).pathname.slice(1));
    requested.images.push(name);
    const body = `<svg xmlns="http://www.w3.org/2000/svg" width="488" height="680">
      <path d="M0 0h488v680H0z" fill="#789" stroke="#111" stroke-width="40"/>
      <text x="40" y="70" font-size="36">${name.replace(/[<&]/g, "")}</text></svg>`;
    return route.fulfill({ contentType: "image/svg+xml", body });
  });
  return requested;
}
