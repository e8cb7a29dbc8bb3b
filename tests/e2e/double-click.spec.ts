// Every button that destroys something: a double click does it once, and one Undo takes it back.

import { expect, type Locator, type Page } from "@playwright/test";
import {
  button,
  choose,
  history,
  link,
  lopsidedDraft,
  open,
  read,
  save,
  settled,
  test,
  type,
} from "./fixtures";

interface Case {
  address: string;
  /** The button's name. The first one to have it is clicked. */
  name: string;
  prepare?: (page: Page) => Promise<unknown>;
}

const LIST = "36 Opt\n24 Island";
const click = (name: string) => (page: Page) => button(page, name).first().click();

const CASES: Record<string, Case> = {
  "the list": { address: "./", name: "Clear", prepare: (page) => type(page, LIST) },
  "the best basics": { address: link({ list: lopsidedDraft(), as_played: true }), name: "Apply" },
  "a misspelt name": {
    address: link({ list: "4 Lightening Bolt\n4 Lightening Helix\n24 Mountain" }),
    name: "Lightning Bolt",
    prepare: click("Edit a copy"),
  },
  "two lists": {
    address: `${link({ list: LIST, versus: "60 Plains" })}?compare`,
    name: "Swap A and B",
  },
  "a sample": {
    address: "./",
    name: "Make this my list",
    prepare: (page) => type(page, LIST).then(() => open(page, "./#/sample/modern")),
  },
  "described cards": {
    address: link({
      list: "4 One\n4 Two\n9 Island",
      described: { One: { cost: "{U}" }, Two: { cost: "{1}" } },
    }),
    name: "Reset",
    prepare: (page) => click("Edit a copy")(page).then(() => click("Describe cards")(page)),
  },
  "a group in Draws": { address: "./#/?draws", name: "Remove", prepare: click("And also…") },
  "a corrected ramp card": {
    address: `${link({ list: "4 Sol Ring\n4 Llanowar Elves\n24 Forest" })}?playtest`,
    name: "Back to the card data",
    prepare: async (page) => {
      await button(page, "Edit Sol Ring").click();
      await page.getByRole("listitem").getByRole("combobox").first().selectOption({ index: 0 });
    },
  },
  "a Wyld circle": { address: "./#/wyld", name: "Remove" },
  "Wyld's cards in play": {
    address: "./#/wyld",
    name: "Put all back",
    prepare: click("10 of Spades"),
  },
  "Wyld's house rules": {
    address: "./#/wyld",
    name: "Back to the usual rules",
    prepare: (page) => page.getByLabel("Jokers in each").selectOption("0"),
  },
  "a Goldfish quantity": { address: "./#/goldfish", name: "Remove" },
  "a Goldfish sheet": {
    address: "./#/goldfish",
    name: "Copied doublers",
    prepare: (page) => page.getByLabel("Each turn becomes").first().fill("wolves × 7"),
  },
  "a GemCraft recipe": { address: "./#/gemcraft", name: "Remove" },
  "GemCraft's advanced settings": {
    address: "./#/gemcraft",
    name: "Back to the guide’s",
    prepare: async (page) => {
      await page.getByText("Advanced settings").click();
      await page.getByLabel("Field growth").fill("2");
    },
  },
};

/** What the player has entered, as the address bar, the storage and the boxes hold it. */
function entries(page: Page): Promise<string> {
  return page.evaluate(() => {
    const fields = document.querySelectorAll<HTMLInputElement>("main :is(input, textarea, select)");
    const held = [...document.querySelectorAll("[aria-label$=', held']")].length;
    return JSON.stringify([[...fields].map((it) => it.value), { ...localStorage }, held]);
  });
}

/** Slow enough for the page to change between the two clicks. */
async function doubleClick(page: Page, target: Locator): Promise<void> {
  await target.click();
  await page.waitForTimeout(150);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await page.waitForTimeout(150);
}

async function expectOneStep(page: Page, target: Locator, undo: Locator): Promise<void> {
  await target.hover();
  const before = await entries(page);
  await doubleClick(page, target);
  expect(await entries(page)).not.toBe(before);
  await undo.press("Enter");
  await expect.poll(() => entries(page)).toBe(before);
}

for (const [what, { address, name, prepare }] of Object.entries(CASES)) {
  test(`${name}, on ${what}`, async ({ page }) => {
    await page.goto(address);
    await prepare?.(page);
    if (!address.includes("goldfish")) await settled(page);
    await expectOneStep(page, button(page, name).first(), history(page, "Undo"));
  });
}

test("Remove, on a Goldfish score", async ({ page }) => {
  await page.goto("./#/goldfish");
  const row = page.getByLabel("Name 1").locator("xpath=ancestor::*[button][1]");
  await expectOneStep(page, button(row, "Remove"), history(page, "Undo"));
});

for (const name of ["Delete A", "Replace"]) {
  test(`${name}, in My decks`, async ({ page }) => {
    await open(page);
    for (const deck of ["B", "A"]) {
      await save(page, deck);
      await page.keyboard.press("Escape");
    }
    await choose(page, "Draw");
    await button(page, "My decks").click();
    await expectOneStep(page, button(page, name), button(page.locator("#my-decks"), "Undo"));
  });
}

test("Mulligan, and a card for the bottom of a sample hand", async ({ page }) => {
  await open(page, `${link({ list: read("samples/modern.txt") })}?playtest`);
  const hand = page.getByRole("region", { name: "Sample hand" });
  await doubleClick(page, button(hand, "Mulligan"));
  await button(hand, "Mulligan").click();
  await expect(hand.getByRole("status")).toContainText("choose 2 cards");
  await doubleClick(page, hand.getByRole("listitem").first());
  await expect(hand.getByRole("status")).toContainText("choose 1 card");
});

test("a double tap counts once too", async ({ visitor }) => {
  const page = await visitor({ hasTouch: true, isMobile: true });
  await open(page, "./#/wyld");
  const remove = button(page, "Remove");
  const count = await remove.count();
  await remove.first().scrollIntoViewIfNeeded();
  // Both taps are made in advance, as a busy machine could stretch two real ones apart.
  await remove.first().evaluate(async (first) => {
    const { x, y } = first.getBoundingClientRect();
    const tap = () => new MouseEvent("click", { bubbles: true, detail: 1, clientX: x, clientY: y });
    for (const event of [tap(), tap()]) {
      document.elementFromPoint(x + 5, y + 5)?.dispatchEvent(event);
      await new Promise((done) => setTimeout(done, 50));
    }
  });
  await expect(remove).toHaveCount(count - 1);
});
