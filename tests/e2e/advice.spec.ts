import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { expect, type Locator, type Page } from "@playwright/test";
import {
  choose,
  copyLink,
  expectCharts,
  fold,
  history,
  link,
  lopsidedDraft,
  meddle,
  open,
  read,
  settled,
  tab,
  test,
  type,
} from "./fixtures";

const LOPSIDED = lopsidedDraft();

/** Applies the proposal, sees the figure that it promised, and takes it back. */
async function applyAndUndo(page: Page, panel: Locator): Promise<void> {
  const list = await page.locator("#list").inputValue();
  const [before, after] = (await panel.locator(".proposal b").innerText()).split(" → ");
  await expect(page.locator("#on-curve")).toHaveText(before ?? "");
  await panel.getByRole("button", { name: "Apply" }).click();
  await expect(page.locator("#on-curve")).toHaveText(after ?? "");
  await expect(page.locator("#list")).not.toHaveValue(list);

  await expect(panel.locator(".outcome")).toBeFocused();
  await history(page, "Undo").click();
  await expect(page.locator("#on-curve")).toHaveText(before ?? "");
  await expect(page.locator("#list")).toHaveValue(list);
}

test("the best basics can be applied and undone", async ({ page }) => {
  await open(page, link({ list: LOPSIDED, as_played: true }));
  const advice = page.getByRole("region", { name: "What to change" });
  await expect(advice).toContainText("Swap 4 Plains for 4 Island: 66.0% → 70.9%");
  await expect(await fold(page, "Explain")).toContainText(
    "In 10,000 simulated games: 66.4% → 71.9%.",
  );
  await expect(advice).toContainText("Savannah Lions falls from");
  await expect((await fold(page, "Sources")).locator("tbody tr").nth(1)).toHaveText(
    /5127 shortRefute/,
  );
  await applyAndUndo(page, advice);
});

test("good lands get a verdict that says what was tried, and no swap", async ({ page }) => {
  await open(page, "./#/sample/limited");
  const advice = page.getByRole("region", { name: "What to change" });
  await expect(advice).toContainText("Your mana is fine.This check tries only basics.");
  await expect(await fold(page, "Explain")).toContainText("No split of your basics");
  await expect(advice.getByRole("button", { name: "Apply" })).toHaveCount(0);
});

test("“Applied” goes when its figures no longer hold", async ({ page }) => {
  await open(page, link({ list: LOPSIDED, as_played: true }));
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.locator(".applied")).toContainText("70.9%");
  await choose(page, "Draw");
  await expect(page.locator(".applied")).toHaveCount(0);
});

test("Undo goes back through the changes of another browser tab", async ({ page }) => {
  await open(page);
  await type(page, LOPSIDED);
  await page.getByRole("button", { name: "Apply" }).click();
  const other = await page.context().newPage();
  await open(other);
  await choose(other, "Ignore");
  await expect(page.getByLabel("Ignore")).toBeChecked();
  await history(page, "Undo").click();
  await expect(other.getByLabel("Ignore")).not.toBeChecked();
  await history(page, "Undo").click();
  await expect(other.locator("#list")).toHaveValue(LOPSIDED);
});

test("the optimiser uses the chosen cycles and locks, which travel in the link", async ({
  page,
  visitor,
}) => {
  await open(page);
  await tab(page, "Mana base");
  await page.getByText("Choose what it may add").click();
  await page
    .getByRole("region", { name: "Find better lands" })
    .getByLabel("Pain lands", { exact: true })
    .check();
  await page.getByLabel("3 Dragonskull Summit").check();

  const friend = await visitor();
  await open(friend, await copyLink(page));
  const optimiser = friend.getByRole("region", { name: "Find better lands" });
  await optimiser.getByRole("button", { name: "Search" }).click();
  await expect(optimiser.locator(".proposal")).toContainText("Llanowar Wastes", {
    timeout: 30_000,
  });
  await expect(optimiser.locator(".proposal")).not.toContainText(/Summit|Wolf Run/);
  await expect(optimiser).toContainText("This is the best found");
  await tab(friend, "Spells");
  await tab(friend, "Mana base");
  await applyAndUndo(friend, optimiser);
});

test("the optimiser runs in workers, shows progress and can be cancelled", async ({ page }) => {
  // The real search would end before the click, so it stalls once it has reported progress.
  await meddle(
    page,
    `if (!job.Optimise) return;
     const post = postMessage.bind(self);
     self.postMessage = (reply) => {
       post(reply);
       if (reply.includes("Progress")) for (;;);
     };`,
  );
  await open(page, "./#/sample/commander?lands");
  // For the rating, the commander's turn, the basics, the upgrades and the land count.
  const before = 5;
  await expect.poll(() => page.workers().length).toBe(before);
  const optimiser = page.getByRole("region", { name: "Find better lands" });
  await optimiser.getByRole("button", { name: "Search" }).click();
  await expect(optimiser.getByRole("progressbar")).toHaveAttribute("value", /^0\./, {
    timeout: 30_000,
  });
  expect(page.workers().length).toBe(before + 2);
  await optimiser.getByRole("button", { name: "Cancel" }).click();
  await expect(optimiser.getByRole("button", { name: "Search" })).toBeVisible();
  await expect.poll(() => page.workers().length).toBe(before);
});

test("the land count has a range and a chart", async ({ page }) => {
  await open(page, "./#/?lands");
  await expect(page.locator(".land-count .lead")).toHaveText(/22 to 27\. You have 25/);
  await expect(page.locator(".land-count")).toContainText("4 cheap ramp spells");
  await page.getByLabel("draw or ramp").selectOption("4");
  await expect(page.locator(".land-count .lead")).toHaveText(/21 to 26/);
  await expectCharts(page, 2);
});

test("with printed costs the land count is Karsten's, for the player's cheap spells", async ({
  page,
}) => {
  await open(page, `${link({ list: read("samples/jund-2013.txt") })}?lands`);
  await expect(page.locator(".land-count .lead")).toHaveText(/24 to 29\. You have 25/);
  await page.getByLabel("draw or ramp").selectOption("4");
  await expect(page.locator(".land-count .lead")).toHaveText(/23 to 28/);
  await expectCharts(page, 1);
});

test("two lists are compared in one link", async ({ page, visitor }) => {
  await open(page);
  await type(page, "4 Duress\n32 Ornithopter\n24 Swamp");
  await tab(page, "Compare");
  await page.locator("#versus").fill("2 Duress\n34 Shock\n24 Mountain\n4 Lightening Bolt");
  await expect(page.locator(".compare .fix").first()).toHaveText("Lightning Bolt");

  const friend = await visitor();
  await open(friend, await copyLink(page));
  const rows = friend.locator(".compare tbody:not(.totals) tr:has(td)");
  await expect(rows).toHaveText([
    /^Duress.*4× >99\.9%2× 0\.0%−100/,
    /^Ornithopter.*–$/,
    /^Shock.*–34×/,
  ]);
  await friend.getByRole("button", { name: "Swap A and B" }).click();
  await expect(rows.first()).toHaveText(/2× 0\.0%4× >99\.9%\+100/);
});

test("a deck is ranked, set among Holt's and put through his models", async ({ page }) => {
  await open(page, "./#/?standing");
  await expect(page.locator(".formats tbody tr")).toHaveCount(7);
  await expect(page.locator(".formats tbody tr").first()).toHaveText(
    /Standard60 decks, 2026-08Below all/,
  );
  await expect(page.locator(".study .figures tbody tr")).toHaveCount(21);
  await expect(page.locator(".study .yours td")).toHaveText(["25", "6", "16", "13"]);
  await expect(page.locator(".models")).toContainText("He has no variable for: 3 Bonfire");
  const cer = await page.locator("#cer").innerText();
  await expect(page.locator(".study")).toContainText(`on his scale: ${cer} divided by 1.4`);
  await expectCharts(page, 1);

  const ranks = await page.locator(".formats").innerText();
  await choose(page, "Ignore");
  await expect(page.getByText("This tab uses the default settings")).toBeVisible();
  expect(await page.locator(".formats").innerText()).toBe(ranks);

  await type(page, "36 Shock\n24 Mountain");
  await expect(page.getByRole("button", { name: "Look up 1 name" })).toBeVisible();
  await expect(page.locator(".models")).toContainText("type is unknown: 36 Shock");
});

test("a question about draws is answered, and has a link", async ({ page, visitor }) => {
  await open(page);
  await type(page, "2 Duress\n2 Thoughtseize\n15 Swamp\n41 Ornithopter");
  await tab(page, "Draws");
  const [first, second] = [1, 2].map((place) =>
    page.getByRole("group", { name: `Group ${place}` }),
  ) as [Locator, Locator];
  await first.getByLabel("How many").fill("1");
  await first.getByLabel(/^Of/).selectOption("Duress (2)");
  await first.getByLabel(/^Or/).selectOption("Thoughtseize");
  await second.getByLabel(/^Of/).selectOption("Other cards: type a number");
  await second.getByLabel("Cards in the group").fill("99");
  await expect(page.getByRole("alert")).toHaveText(/hold 103 different cards, and the deck has 60/);
  await second.getByLabel("Cards in the group").fill("1.5");
  await expect(second).toContainText("Not a whole number: using 99");
  await second.getByLabel("Cards in the group").fill("15");
  await page.getByLabel("By turn").selectOption("1");
  await expect(page.locator("#draw-chance")).toHaveText("34.0%");
  await expectCharts(page, 1);

  const friend = await visitor();
  await open(friend, await copyLink(page));
  await expect(friend.locator("#draw-chance")).toHaveText("34.0%");
});

test("a deck with many unknown cards gets no advice or rank", async ({ page }) => {
  await open(page, "./#/?standing");
  await type(page, "1 Opt\n22 Nonesuch\n17 Swamp");
  await expect(page.locator(".advice")).toContainText("advice would mislead");
  await expect(page.getByText("22 of the 40 cards are not recognised")).toBeVisible();
});

test("no tab scrolls sideways on a phone", async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 360, height: 740 } });
  await open(page, "./#/sample/modern?compare");
  await page.locator("#versus").fill(read("samples/jund-2013.txt"));
  for (const name of ["Compare", "Mana base", "Standing", "Draws"]) {
    await tab(page, name);
    await settled(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
  }
});

test("a collection is rated, with no advice unasked", async ({ page }) => {
  await open(page);
  const rows = gunzipSync(readFileSync("data/package-costs.tsv.gz")).toString().split("\n");
  const spells = rows.filter((row) => row.endsWith("\t{1}{U}\tspell")).slice(0, 200);
  await type(page, `100 Island\n${spells.map((row) => `1 ${row.split("\t")[0]}\n`).join("")}`);
  await expect(page.locator(".advice")).toContainText("hardly a deck");
  await expect(page.locator(".spell")).toHaveCount(150);
  await page.getByRole("button", { name: "Show all 200 rows" }).click();
  await expect(page.locator(".spell")).toHaveCount(200);
});
