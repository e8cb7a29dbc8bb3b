// Whether today's lists are rated in full, by either way of getting today's cards.

import { expect, type Page } from "@playwright/test";
import { open, test, type } from "./fixtures";
import { mockScryfall, referenceCards, standardLists, useFullCards } from "./scryfall";

async function expectRatedInFull(page: Page): Promise<void> {
  await expect(page.locator("#problems li:not(.note), .look-up.prompt")).toHaveCount(0);
  await expect(page.getByRole("region", { name: "Headlines" })).toContainText(
    /% (exact|estimate).*6[01] cards/,
  );
}

test("with the full cards in its file, the same build rates every Standard list", async ({
  page,
}, info) => {
  test.slow();
  await useFullCards(page, info);
  await open(page);
  for (const list of standardLists()) {
    await type(page, list);
    await expectRatedInFull(page);
  }
});

test("with the embedded cards, one click rates every Standard list", async ({ page }) => {
  test.setTimeout(300_000);
  await mockScryfall(page, referenceCards());
  await open(page);
  for (const [place, list] of standardLists().entries()) {
    await type(page, list);
    if (place === 0) await page.locator(".prompt").getByRole("button").click();
    await expectRatedInFull(page);
  }
});

test("the site rates a sample, and gives its cards’ date", { tag: "@release" }, async ({
  page,
}) => {
  await open(page, "./#/sample/modern");
  await expectRatedInFull(page);
  await expect(page.getByRole("contentinfo")).toContainText(/The cards are from 20\d\d-\d\d/);
});

test("the cards are fetched once for all workers", async ({ page }) => {
  const requests: string[] = [];
  page.context().on("request", (request) => requests.push(request.url()));
  await open(page, "./#/?playtest");
  await expect(page.locator("#with-ramp")).toBeVisible();
  expect(requests.filter((url) => url.endsWith(".bin"))).toHaveLength(1);
});

for (const [fault, reply] of [
  ["is missing", { status: 404 }],
  ["is damaged", { body: "<html>" }],
] as const) {
  test(`a file of cards that ${fault} gives a message`, async ({ page, complaints }) => {
    await page.route("**/cards-*.bin", (route) => route.fulfill(reply));
    await page.goto("./");
    await expect(page.getByRole("alert")).toContainText("did not load");
    complaints.length = 0;
  });
}
