import { execFileSync } from "node:child_process";
import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Locator, type Page } from "@playwright/test";
import { button, history, link, open, tab, test, type } from "./fixtures";

const LIST =
  "17 Forest\n10 Grizzly Bears\n9 Leatherback Baloth\n2 Garruk, Primal Hunter\n2 Counterspell";
const HAND = "2 Forest, 2 bears, baloth, Garruk, Primal Hunter, counterspell";

function address(fields: object = {}): string {
  return `${link({ list: LIST, as_played: true, ...fields })}?mulligan`;
}

function held(page: Page): Locator {
  return page.getByRole("list", { name: "The hand" }).getByRole("listitem");
}

function decision(page: Page): Locator {
  return page.locator(".decision strong");
}

async function enter(page: Page, cards: string): Promise<void> {
  await page.getByLabel("Type cards").fill(cards);
  await page.keyboard.press("Enter");
}

async function sharp(page: Page): Promise<string[]> {
  await expect(page.locator(".hand-verdict")).toContainText("40,000 games", { timeout: 60_000 });
  await expect(page.locator(".mulligan")).toHaveAttribute("aria-busy", "false", {
    timeout: 60_000,
  });
  return page.locator(".both-choices dd").allTextContents();
}

test("a typed hand gets the command line's verdict, and has a link", async ({ page, visitor }) => {
  // The command line may have to be built first.
  test.setTimeout(600_000);
  await open(page);
  await type(page, LIST);
  await tab(page, "Mulligan");
  await page.getByLabel("Mulligans taken").selectOption("1: keep 6 cards");
  await page.getByRole("group", { name: "You are on the" }).getByLabel("Draw").check();
  await enter(page, HAND);
  await expect(decision(page)).toHaveText("Keep");
  await expect(held(page).filter({ hasText: "Bottom" })).toHaveText(/Counterspell/);
  await expect(page.locator(".hand-verdict")).toContainText("A third land. 15 outs in 33 cards");
  await expect(page.locator(".hand-verdict")).toContainText("nor the opponent");
  const [keep, mulligan] = await sharp(page);

  const cards = "2 Forest|2 Grizzly Bears|Leatherback Baloth|Garruk, Primal Hunter|Counterspell";
  const command = ["run", "-q", "--", "hand", "-", "--draw", "--mulligans", "1", "--hand", cards];
  const native = execFileSync("cargo", command, { input: LIST, encoding: "utf8" });
  expect(native).toContain(`Mana spent: ${keep} if kept, and ${mulligan} after a mulligan.`);

  await button(page, "Copy a link to this hand").click();
  await expect(page.getByText("Copied, with the deck and this hand.")).toBeVisible();
  const friend = await visitor();
  await open(friend, await page.evaluate(() => navigator.clipboard.readText()));
  expect(await sharp(friend)).toEqual([keep, mulligan]);
});

test("tapping builds a hand, and Undo brings back one that was dealt over", async ({ page }) => {
  await open(page, address());
  const list = page.getByRole("group", { name: "Cards in the deck" });
  const height = async () =>
    (await page.getByRole("list", { name: "The hand" }).boundingBox())?.height;
  const whenEmpty = await height();
  await list.getByRole("button", { name: "Counterspell" }).click({ clickCount: 3, delay: 30 });
  await expect(held(page)).toHaveCount(2);
  expect(await height()).toBeCloseTo(whenEmpty ?? 0, 0);
  await expect(list.getByRole("button", { name: "Counterspell" })).toBeDisabled();
  for (let taps = 0; taps < 5; taps++)
    await list
      .getByRole("button", { name: "Garruk" })
      .or(list.getByRole("button", { name: "Baloth" }))
      .first()
      .press("Enter");
  await expect(decision(page)).toHaveText("Mulligan");
  await expect(page.locator(".held")).toBeFocused();

  const mine = await held(page).allTextContents();
  await button(page, "Deal").click();
  await expect(held(page)).not.toHaveText(mine);
  await history(page, "Undo").click();
  await expect(held(page)).toHaveText(mine);
  await held(page).first().getByRole("button").dblclick();
  await expect(held(page)).toHaveCount(6);
  await expect(decision(page)).toHaveCount(0);
  await expect(page.getByText("Tap 1 more card from the deck.")).toBeVisible();
});

test("a hand that the deck cannot deal gets a plain answer, and is kept", async ({ page }) => {
  await open(page, address());
  for (const [typed, answer] of [
    ["<b>Opt</b>", "The main deck has no card called “<b>Opt</b>”."],
    ["3 counterspell", "The hand has 3 copies of Counterspell, and the deck has only 2."],
    ["8 forest", "The hand has 8 cards."],
    ["g", "“g” fits Grizzly Bears and Garruk, Primal Hunter."],
  ] as const) {
    await enter(page, typed);
    await expect(page.getByRole("alert")).toContainText(answer);
    await expect(page.getByLabel("Type cards")).toHaveValue(typed);
  }
  await enter(page, HAND);
  await expect(decision(page)).toBeVisible();
  await type(page, LIST.replace("Counterspell", "Opt"));
  await expect(page.getByRole("alert")).toHaveText(/no card called “Counterspell”/);
  await expect(held(page)).toHaveCount(7);
  await expect(decision(page)).toHaveCount(0);
});

test("the deck's table says how often each number of lands is kept", async ({ page }) => {
  await open(page, address());
  const kept = (lands: number) => page.locator(".keeps tbody tr").nth(lands).locator("b");
  await expect(kept(0)).toHaveText(["0%", "0%"]);
  await expect(kept(3)).toHaveText([/9\d%|100%/, /9\d%|100%/]);
  await expect(page.locator(".keeps .totals td")).toHaveText([/[12]\d%/, /[12]\d%/]);
  await open(page, "./#/sample/commander?mulligan");
  await expect(page.locator(".keeps thead th")).toHaveText(["Lands", "Dealt", "Keep"]);
});

test("Draws gives a goal's best mulligans, and the Mulligan tab judges by it", async ({ page }) => {
  const demands = [
    { bound: "at_least", count: 2, of: "lands" },
    { bound: "at_least", count: 1, of: { cards: ["Duress"] } },
    { bound: "at_least", count: 1, of: { cards: ["Opt"] } },
  ];
  const list = "20 Swamp\n8 Duress\n8 Opt\n24 Ornithopter";
  await open(page, `${link({ list, question: { demands, turn: 3 } })}?draws`);
  await page.getByLabel("Smallest hand").selectOption("4 cards");
  await expect(page.locator("#draw-chance")).toHaveText("45.9%");
  await expect(page.locator("#goal-chance")).toHaveText("79.1%");
  await expect(page.locator(".policy dd").nth(2)).toContainText("1 land, 1 Duress and 1 Opt");

  await tab(page, "Mulligan");
  await page.getByLabel("A goal", { exact: true }).check();
  await enter(page, "Swamp, Duress, Opt, 4 Ornithopter");
  await expect(decision(page)).toHaveText("Mulligan");
  await page.getByLabel("Mulligans taken").selectOption("2: keep 5 cards");
  await expect(decision(page)).toHaveText("Keep");
  await expect(page.locator(".both-choices dd").first()).toHaveText("59.3%");
  await expect(held(page).filter({ hasText: "Bottom" })).toHaveText([/Ornithopter/, /Ornithopter/]);
  await page.getByRole("group", { name: "Group 1" }).getByLabel(/^Draw/).selectOption("Exactly");
  await expect(page.getByRole("alert")).toContainText("all “at least”");
  await expect(decision(page)).toHaveCount(0);
});

test("practice hides the verdict until a choice, and keeps the score", async ({ page }) => {
  // Every hand is the whole deck, so it always meets the goal.
  const list = "3 Forest\n4 Grizzly Bears";
  await open(page, address({ list, hand: { cards: ["Forest"], by_goal: true } }));
  await button(page, "Practice").click();
  const bar = page.locator(".practice");
  await expect(page.locator("#goal-chance")).toHaveText("100.0%");
  await expect(decision(page)).toHaveCount(0);
  await button(bar, "Keep").dblclick();
  await expect(page.getByText("You kept, and the figures agree. Score: 1 of 1")).toBeVisible();
  await expect(button(bar, "Next hand")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(decision(page)).toHaveCount(0);
  await button(bar, "Mulligan").click();
  await expect(page.getByText("but the figures disagree. Score: 1 of 2")).toBeVisible();
  await page.keyboard.press("Enter");
  await tab(page, "Spells");
  await tab(page, "Mulligan");
  await expect(page.getByText("you would keep 6 cards. Score: 1 of 2")).toBeVisible();
  // By mana spent it is close, since the card on the bottom is the next one drawn.
  await page.getByLabel("Mana spent").check();
  await button(bar, "Keep").click();
  await expect(page.getByText("Score: 1 of 2, not counting 1 close hand")).toBeVisible();
  await button(page, "End practice").click();
  await expect(held(page)).toHaveCount(1);
});

for (const [colorScheme, width] of [
  ["light", 1280],
  ["dark", 360],
] as const) {
  test(`a verdict fits and passes axe, ${colorScheme} at ${width} px`, async ({ visitor }) => {
    const page = await visitor({ colorScheme, viewport: { width, height: 800 } });
    await open(page, address({ hand: { mulligans: 1 } }));
    await enter(page, HAND);
    await sharp(page);
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  });
}
