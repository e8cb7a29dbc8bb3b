import { expect, type Locator, type Page } from "@playwright/test";
import {
  copyLink,
  downloaded,
  expectCharts,
  loseFirstWorker,
  meddle,
  open,
  read,
  settled,
  test,
} from "./fixtures";

function panel(page: Page, name: string): Locator {
  return page.getByRole("region", { name });
}

test("the opening example answers the source's three questions", async ({ page }) => {
  await open(page);
  await page.getByRole("link", { name: "Wyld Magic" }).click();
  await expect(page.locator(".scores output")).toHaveText(["47.12%", "42.62%", "3.23%"]);
  await expect(page).toHaveTitle(/Wyld Magic/);
  await expect(page.getByRole("heading", { name: "Terrestrial: 13 to 24" })).toBeVisible();
  await expectCharts(page, 2);
  await page.goBack();
  await expect(page.locator("#cer")).toBeVisible();
});

test("as published gives the source's table, which can be saved", async ({ page }) => {
  await open(page, "./#/wyld");
  await page.getByLabel("Cards drawn").fill("5");
  await page.getByLabel("As published").check();
  await settled(page);
  await expect(page.getByRole("group", { name: "Averages" })).toContainText("349,216,560");
  await expectCharts(page, 3);
  const csv = read(
    await downloaded(page, page.getByRole("button", { name: "Save as CSV: Hands" })),
  );
  expect(csv).toMatch(/^10,.*,6594240,11768520,21668760$/m);
});

test("cards in play and house rules change the odds, and have a link", async ({
  page,
  visitor,
}) => {
  await open(page, "./#/wyld");
  await page.getByRole("button", { name: "10 of Spades" }).click();
  await page.getByLabel("Gone", { exact: true }).check();
  await page.getByRole("button", { name: "10 of Hearts" }).click();
  await page.getByLabel("Jokers in each").selectOption("0");
  await page.getByLabel("Favoured suit").selectOption("Hearts");
  await panel(page, "Will I make it").getByLabel("Cards each round").fill("1");
  await page.getByLabel("Points to reach").fill("19");
  // Of the 50 cards left, four nines and two tens will do.
  await expect(page.locator(".scores output")).toHaveText(["12.00%", "12.00%", "0.00%"]);

  const friend = await visitor();
  await open(friend, await copyLink(page));
  await page.waitForURL(friend.url().replace("wyld.html", ""));
  await expect(friend.getByRole("button", { name: "10 of Hearts, gone" })).toBeVisible();
  await expect(friend.locator(".scores output")).toHaveText(["12.00%", "12.00%", "0.00%"]);
});

test("on a phone the cards stay still, with the odds in sight", async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 360, height: 740 } });
  await open(page, "./#/wyld");
  const [cards, ten] = [panel(page, "A deck in play"), page.getByLabel("10 of Hearts")];
  const depth = async () =>
    ((await ten.boundingBox())?.y ?? 0) - ((await cards.boundingBox())?.y ?? 0);
  const before = await depth();
  await ten.click();
  await expect(page.getByText("in play, with 1 card in hand")).toHaveCount(2);
  expect(await depth()).toBeCloseTo(before, 0);
  await settled(page);
  const total = await page.locator(".scores output").first().textContent();
  await expect(cards.getByText(`with 3 more cards: Total ${total}`)).toBeInViewport();
});

test("the last two cards have odds, and picking them moves no card", async ({ page }) => {
  await open(page, "./#/wyld");
  const cards = panel(page, "A deck in play");
  const place = () =>
    cards.getByLabel("10 of Hearts").evaluate((card) => card.getBoundingClientRect().y + scrollY);
  const before = await place();
  await page.getByLabel("Gone", { exact: true }).check();
  await page.getByLabel("Jokers in each").selectOption("0");
  await page.getByLabel("Points to reach").fill("20");
  for (const card of await cards.getByRole("button", { name: / of / }).all()) {
    if (!/^10 of (Hearts|Spades)/.test((await card.getAttribute("aria-label")) ?? "")) {
      await card.dispatchEvent("click");
      expect(await place()).toBe(before);
    }
  }
  await expect(page.locator(".scores output").first()).toHaveText("100.00%");
  await expect(cards).toContainText("with 2 more cards");
});

test("a typo in the rules leaves Gone chosen", async ({ page }) => {
  await open(page, "./#/wyld");
  await page.getByLabel("Gone", { exact: true }).check();
  await page.getByText("Points of each rank").first().click();
  const king = page.getByRole("textbox", { name: "K", exact: true });
  await king.fill("100");
  await expect(page.getByRole("alert")).toContainText("The points for K");
  await king.fill("10");
  await expect(page.getByLabel("Gone", { exact: true })).toBeChecked();
});

test("the cards are one tab stop, with arrow keys inside it", async ({ page }) => {
  await open(page, "./#/wyld");
  const putBack = page.getByRole("button", { name: "Put all back" });
  await putBack.focus();
  for (const key of ["Tab", "ArrowRight", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByLabel("2 of Hearts, held")).toBeFocused();
  for (const key of ["Shift+Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByText("0 in hand")).toBeVisible();
  await expect(putBack).toBeFocused();
});

test("impossible input and a broken link get plain answers", async ({ page }) => {
  await open(page, "./#/wyld/1.nonsense");
  await expect(page.getByRole("alert")).toContainText("This link cannot be opened");
  await page.getByLabel("Cards drawn").fill("55");
  await expect(page.getByRole("alert")).toHaveText(
    "You cannot draw 55: the deck has only 54 left.",
  );
  await page.getByLabel("Points to reach").fill("56");
  await expect(page.getByText("Out of reach: no draw gives more than 55")).toBeVisible();
  await page.getByLabel("Points to reach").fill("1,000");
  await expect(page.getByText("To reach 1000 with")).toBeVisible();
  await page.getByLabel("Points to reach").fill("1,5");
  await expect(page.getByText("Not a whole number: using 1000")).toBeVisible();
});

test("workers start, progress advances, a cancel takes effect and the figures arrive", async ({
  page,
}) => {
  // The last chunks of eight decks never end, so that there is time to look.
  await meddle(page, "if (job.Chunk.pile.decks === 8 && job.Chunk.sizes.end === 60) for (;;);");
  await open(page, "./#/wyld");
  const cores = await page.evaluate(() => navigator.hardwareConcurrency);
  expect(page.workers()).toHaveLength(Math.min(cores, 8));

  await page.getByLabel("Decks").selectOption("8");
  await expect(page.getByRole("progressbar")).toHaveAttribute("value", /^0\.66/);
  await expectCharts(page, 2);
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect.poll(() => page.workers().length).toBe(0);
  await expect(page.getByText("Counting hands…")).toHaveCount(0);

  await page.unrouteAll();
  await page.getByRole("button", { name: "Try again" }).click();
  await page.getByLabel("Cards drawn").fill("60");
  await settled(page);
  let hands = 1n;
  for (let drawn = 0n; drawn < 60n; drawn++) hands = (hands * (432n - drawn)) / (drawn + 1n);
  const averages = page
    .getByRole("group", { name: "Averages" })
    .getByRole("row", { name: "Total" });
  await expect(averages).toHaveText(new RegExp(`^Total244\\.444.*${hands.toLocaleString("en")}$`));
});

test("changed input ends stale work", async ({ page }) => {
  await meddle(page, "if (job.Chunk.pile.decks === 2) for (;;);");
  await open(page, "./#/wyld");
  await page.getByLabel("Decks").selectOption("2");
  await expect(page.locator(".scores output")).toHaveText(["…", "…", "…"]);
  await page.getByLabel("Decks").selectOption("1");
  await expect(page.locator(".scores output")).toHaveText(["47.12%", "42.62%", "3.23%"]);
});

test("a worker that fails is reported and replaced", async ({ page, complaints }) => {
  await loseFirstWorker(page, "**/boot-*.js");
  await open(page, "./#/wyld");
  await expect(page.getByText("Replaced 1 worker that failed")).toBeVisible();
  await expect(page.locator(".scores output")).toHaveText(["47.12%", "42.62%", "3.23%"]);

  await meddle(page, 'event.stopImmediatePropagation(); throw new Error("broken");');
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("did not load, or stopped");
  // The browser itself reports each failure.
  complaints.length = 0;
});

test("the page does not scroll sideways on a phone", async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 360, height: 740 } });
  await open(page, `./#/wyld/${read("tests/fixtures/stored/wyld-link-1.txt").trim()}`);
  await expect(page.getByRole("heading", { name: "<Emerald>" })).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

test("the chances leave the heading of the cards clear as it scrolls in", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto("./#/wyld");
  const [heading, chances] = [page.locator("#in-play"), page.locator(".chances")];
  await expect(chances).toBeVisible();
  await heading.evaluate((element) => element.scrollIntoView({ block: "end" }));
  await expect(heading).toBeInViewport();
  await expect(chances).not.toBeInViewport();
});
