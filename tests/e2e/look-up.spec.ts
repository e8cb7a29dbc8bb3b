import { expect, type Page, type Route } from "@playwright/test";
import { copyLink, figures, open, read, test, type } from "./fixtures";

const LIST = "20 Test Spark\n16 Test Dusk // Test Dawn\n24 test cove";
const CARDS = read("tests/fixtures/cards.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line) as { name: string });

interface Asked {
  names: string[];
  at: number;
}

/** Answers in its own order, as Scryfall may, unless `fail` takes the request. */
async function mockScryfall(page: Page, fail?: (route: Route) => Promise<void>): Promise<Asked[]> {
  const asked: Asked[] = [];
  await page.route("https://api.scryfall.com/cards/collection", (route) => {
    const { identifiers } = route.request().postDataJSON() as { identifiers: { name: string }[] };
    const names = identifiers.map(({ name }) => name.toLowerCase());
    asked.push({ names, at: Date.now() });
    expect(route.request().headers().accept).toBe("application/json");
    const data = CARDS.filter(({ name }) =>
      names.includes(name.replace(/ \/\/.*/, "").toLowerCase()),
    );
    return fail?.(route) ?? route.fulfill({ json: { data } });
  });
  return asked;
}

test("cards are looked up once agreed, remembered, and travel in the link", async ({
  page,
  visitor,
}) => {
  const asked = await mockScryfall(page);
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
  ]);
});

test("Always is remembered, and a long list goes in spaced batches of 75", async ({ page }) => {
  const asked = await mockScryfall(page);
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
  const asked = await mockScryfall(page, (route) => route.fulfill({ json: { data: [shock] } }));
  await page.addInitScript(() => localStorage.setItem("curveout.look-up", "always"));
  await open(page);
  await type(page, "36 Shock\n24 Cavern of Souls");
  await expect(page.locator(".lands mark")).toContainText("types are not in the card data");
  expect(asked).toEqual([]);
  await page.locator(".lands").getByRole("button", { name: "Look up 1 name" }).click();
  await expect(page.locator("#on-curve")).toHaveText("0.0%");
  await expect(page.locator(".lands mark")).toHaveCount(0);
});

const FAILURES: [string, (route: Route) => Promise<void>, number][] = [
  ["cannot be reached", (route) => route.abort(), 2],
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
    const asked = await mockScryfall(page, fail);
    await open(page);
    await type(page, LIST);
    for (let tries = 0; tries < 2; tries++) {
      await page.getByRole("button", { name: "Look up 3 names" }).click();
      await expect(page.locator(".look-up")).toContainText(message);
    }
    expect(asked).toHaveLength(requests);
    await expect(page.locator("#list")).toHaveValue(LIST);
    // The browser itself reports a failed request.
    expect(complaints.splice(0).filter((text) => !text.startsWith("Failed to load"))).toEqual([]);
  });
}
