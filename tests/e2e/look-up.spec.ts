import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Route } from "@playwright/test";
import { copyLink, figures, open, read, tab, test, type } from "./fixtures";
import { excuseFailedRequests, jsonLines, mockScryfall } from "./scryfall";

const LIST = "20 Test Spark\n16 Test Dusk // Test Dawn\n24 test cove";
const CARDS = jsonLines(read("tests/fixtures/cards.jsonl"));

test("cards are looked up once agreed, remembered, and travel in the link", async ({
  page,
  visitor,
  complaints,
}) => {
  const asked = await mockScryfall(page, CARDS);
  await open(page);
  await type(page, `${LIST}\nSideboard\n1 Nonesuch`);
  expect(asked).toEqual([]);
  await page.getByRole("button", { name: "Look up 4 names" }).click();
  await expect(page.locator(".spell")).toHaveCount(2);
  await expect(page.getByText("Scryfall gave no card for 1 name.")).toBeVisible();
  await expect(page.getByText("Enters untapped up to land 3.")).toBeVisible();

  const friend = await visitor();
  await open(friend, await copyLink(page));
  expect(await figures(friend)).toEqual(await figures(page));

  await open(page, "./#/sample/limited");
  await page.reload();
  await type(page, "36 Test Spark\n24 Mountain");
  await expect(page.locator(".spell")).toHaveText([/Test Spark/]);
  expect(asked.map(({ names }) => names)).toEqual([
    ["nonesuch", "test dusk", "test spark", "test cove"],
    [],
  ]);
  excuseFailedRequests(complaints);
});

test("Always is remembered, and a long list goes in spaced batches of 75", async ({ page }) => {
  const asked = await mockScryfall(page, CARDS);
  await open(page);
  await type(page, "60 Test Spark");
  await page.getByLabel("Always look up").check();
  await expect(page.locator(".spell")).toHaveCount(1);

  await page.reload();
  await type(page, Array.from({ length: 160 }, (_, number) => `1 Nonesuch ${number}th`).join("\n"));
  await expect(page.getByText("no card for 160 names")).toBeVisible();
  expect(asked.map(({ names }) => names.length)).toEqual([1, 75, 75, 10]);
  expect((asked[3]?.at ?? 0) - (asked[1]?.at ?? 0)).toBeGreaterThan(500);
});

test("types are looked up for restricted mana, but only when asked", async ({ page }) => {
  const shock = { name: "Shock", mana_cost: "{R}", type_line: "Instant" };
  const asked = await mockScryfall(page, [shock]);
  await page.addInitScript(() => localStorage.setItem("curveout.look-up", "always"));
  await open(page);
  await type(page, "36 Shock\n24 Cavern of Souls");
  await expect(page.locator(".lands mark")).toContainText("types are not in the card data");
  expect(asked).toEqual([]);
  await page.locator(".lands").getByRole("button", { name: "Look up 1 name" }).click();
  await expect(page.locator("#on-curve")).toHaveText("0.0%");
  await expect(page.locator(".lands mark")).toHaveCount(0);
});

test("names with a slash and names from Arena are found, and a guess is not taken", async ({
  page,
  visitor,
  complaints,
}) => {
  const creature = (name: string, mana_cost: string) => ({
    name,
    mana_cost,
    type_line: "Creature",
  });
  await mockScryfall(page, [
    creature("Summon: Choco/Mog", "{2}{W}"),
    creature("SP//dr, Piloted by Peni", "{3}{W}{U}"),
    { ...creature("Superior Spider-Man", "{2}{U}{B}"), printed_name: "Kavaero, Mind-Bitten" },
    ...CARDS,
  ]);
  await open(page);
  await type(
    page,
    `${read("tests/fixtures/reported/look-up-names.txt")}\n1 Test Dusk/Test Dawn\n1 Test Spa`,
  );
  await page.getByRole("button", { name: "Look up 5 names" }).click();
  await expect(page.getByText("Scryfall gave no card for 1 name.")).toBeVisible();
  await expect(page.locator("#problems li")).toHaveText([/Test Spa/]);
  await expect(page.locator(".spell", { hasText: "Superior Spider-Man" })).toBeVisible();

  const friend = await visitor();
  await open(friend, await copyLink(page));
  expect(await figures(friend)).toEqual(await figures(page));
  excuseFailedRequests(complaints);
});

test("a deck with many unknown cards has one button, one message and partial figures", async ({
  page,
}) => {
  await mockScryfall(page, CARDS);
  await open(page);
  await type(page, "8 Test Spark\n4 Test Cove\n28 Shock\n20 Mountain");
  const results = page.getByRole("region", { name: "Results" });
  await expect(page.getByRole("button", { name: /Look up 2 names/ })).toBeInViewport();
  await expect(page.locator("#problems li")).toHaveText([/^2 names are misspelt or newer/]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  for (const name of ["Mana base", "Playtest", "Compare", "Standing", "Draws", "Spells"]) {
    await tab(page, name);
    if (name === "Playtest") await expect(page.locator("#games")).toContainText("Partial");
    await expect(results).toContainText("Partial figures: 12 of the 60 cards");
    await expect(results).not.toContainText(/\bexact\b/);
  }

  await page.getByRole("button", { name: /Look up 2 names/ }).click();
  await expect(page.getByRole("region", { name: "Headlines" })).toContainText("exact");
  await expect(results).not.toContainText(/partial/i);
  await page.reload();
  await type(page, "36 Test Dusk\n24 Island");
  await expect(page.locator(".spell")).toHaveText([/Test D/]);
});

test("on a phone that button is on the first screen", async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 360, height: 640 } });
  await open(page);
  await type(page, "8 Test Spark\n4 Test Cove\n29 Shock\n20 Mountain\n\n2 Test Dusk");
  await expect(page.getByRole("button", { name: /Look up 3 names/ })).toBeInViewport({ ratio: 1 });
});

for (const [kind, fail] of [
  ["an error", (route: Route) => route.fulfill({ status: 503 })],
  // To the page, a 429 without CORS headers is a request that failed.
  ["a hidden 429", (route: Route) => route.abort()],
] as const) {
  test(`Always survives ${kind}`, async ({ page, complaints }) => {
    await page.clock.install();
    await page.addInitScript(() => localStorage.setItem("curveout.look-up", "always"));
    const asked = await mockScryfall(page, CARDS, (route) =>
      asked.length === 1 ? fail(route) : undefined,
    );
    await open(page);
    await type(page, LIST);
    await expect(page.locator(".look-up")).toContainText("will ask again");
    if (kind === "a hidden 429") {
      await page.clock.fastForward(20_000);
      await page.waitForTimeout(300);
      expect(asked).toHaveLength(1);
    }
    await page.clock.fastForward(16_000);
    await expect(page.locator(".spell")).toHaveCount(2);
    excuseFailedRequests(complaints);
  });
}

const FAILURES: [string, (route: Route) => Promise<void>, number][] = [
  ["cannot be reached", (route) => route.abort(), 1],
  ["asks for a pause", (route) => route.fulfill({ status: 429 }), 1],
  ["error 503", (route) => route.fulfill({ status: 503 }), 2],
  ["cut short", (route) => route.fulfill({ body: '{"data":[{"name":' }), 2],
  ["did not answer", async () => {}, 2],
];

for (const [message, fail, requests] of FAILURES) {
  test(`a look-up that fails says "${message}"`, async ({ page, complaints }) => {
    await page.addInitScript(() => {
      const timeout = AbortSignal.timeout;
      AbortSignal.timeout = (milliseconds) => timeout.call(AbortSignal, milliseconds / 5);
    });
    const asked = await mockScryfall(page, CARDS, fail);
    await open(page);
    await type(page, LIST);
    for (let tries = 0; tries < 2; tries++) {
      await page.getByRole("button", { name: "Look up 3 names" }).click();
      await expect(page.locator(".look-up")).toContainText(message);
    }
    expect(asked).toHaveLength(requests);
    await expect(page.locator("#list")).toHaveValue(LIST);
    excuseFailedRequests(complaints);
  });
}
