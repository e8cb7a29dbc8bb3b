import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import {
  button,
  copyLink,
  expectCharts,
  fold,
  link,
  open,
  read,
  tab,
  test,
  type,
} from "./fixtures";

const LIST =
  "8 Llanowar Elves\n4 Coiling Oracle\n24 Thragtusk\n16 Forest\n4 Tropical Island\n4 Misty Rainforest";

async function figures(page: Page, games: string): Promise<string[]> {
  await expect(page.locator("#games")).toContainText(`from ${games} games`);
  await expect(page.locator(".playtest")).toHaveAttribute("aria-busy", "false");
  await expect(page.locator(".one-more")).toHaveAttribute("aria-busy", "false");
  return page.locator("#mana-spent, #with-ramp, .playtest tbody tr").allTextContents();
}

async function playtest(page: Page, list: string): Promise<void> {
  await open(page);
  await type(page, list);
  await tab(page, "Playtest");
}

test("a link gives the command line's figures on any number of workers", async ({
  page,
  visitor,
}) => {
  // The command line may have to be built first.
  test.setTimeout(600_000);
  await open(page);
  await type(page, LIST);
  await page.getByRole("button", { name: "Count them in games" }).click();
  await page.getByLabel("Seed").fill("41");
  const mine = await figures(page, "200,000");
  await expectCharts(page, 6);
  const address = await copyLink(page);
  for (const cores of [1, 5]) {
    const friend = await visitor();
    await friend.addInitScript((value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value });
    }, cores);
    await friend.goto(address);
    expect(await figures(friend, "200,000")).toEqual(mine);
  }
  const command = ["run", "--quiet", "--", "playtest", "-", "--as-played", "--seed", "41"];
  const native = execFileSync("cargo", command, { input: LIST, encoding: "utf8" });
  // Each figure with its margin.
  const [spent, onCurve] = await page.locator(".playtest .figure").allTextContents();
  expect(native).toContain(`Mana spent  ${spent}\nOn curve  ${onCurve},`);
  const changes = await page.locator(".one-more td:has(b)").allTextContents();
  expect(native.match(/[-+−]\d\.\d\d ±[\d.]+/g)).toEqual(changes);
  const spells = page.getByRole("region", { name: "Each spell on curve" });
  const figure = /Thragtusk +5 +(\S+ \S+)/.exec(native)?.[1] ?? "a row in the report";
  await expect(spells.getByRole("row", { name: "Thragtusk" })).toContainText(figure);
});

test("a card's behaviour can be corrected, and a faulty text is kept", async ({ page }) => {
  await playtest(page, "20 Psychic Frog\n18 Counterspell\n22 Underground Sea");
  await page.getByRole("combobox", { name: "Games" }).selectOption("20,000");
  const spent = async (): Promise<number> => Number((await figures(page, "20,000"))[0]);
  const before = await spent();
  const frog = page.locator(".ramp li", { hasText: "Psychic Frog" });
  await expect(frog).toContainText("Ignored");
  await button(frog, "Edit Psychic Frog").click();
  await page.getByLabel("In a game").selectOption("Draws on each attack");
  await expect.poll(spent).toBeGreaterThan(before + 0.5);

  await page.getByLabel("When, and what").fill("attack: draw many");
  await expect(frog.getByRole("status")).toContainText("“draw many” is not an instruction");
  await expect(page.getByLabel("When, and what")).toHaveValue("attack: draw many");
  await page.reload();
  await expect(frog).toContainText(/draws a card.*As you changed it\./);
  await button(frog, "Edit Psychic Frog").click();
  await button(frog, "Back to the card data").click();
  await expect.poll(spent).toBe(before);
});

test("one more card is tried in place of any spell", async ({ page }) => {
  await playtest(page, "30 Grizzly Bears\n16 Thragtusk\n14 Forest");
  const panel = page.getByRole("region", { name: "What one more card is worth" });
  await expect(panel.getByRole("columnheader").first()).toHaveText("For one Thragtusk");
  await expect(panel.getByRole("row", { name: "A land: Forest" })).toContainText(/\+.*±.*better/);
  await panel.getByLabel("In place of").selectOption("Grizzly Bears");
  await expect(panel.getByRole("columnheader").first()).toHaveText("For one Grizzly Bears");
});

test("a game can be watched turn by turn", async ({ page }) => {
  await playtest(page, LIST);
  const panel = page.getByRole("region", { name: "Watch a game" });
  await button(panel, "Show a game").dblclick();
  await expect(panel.getByRole("term")).toHaveCount(8);
  await expect(panel.getByRole("status")).toHaveText("Game 1 of 200,000");
  const story = panel.locator(".story");
  await expect(story).toContainText(/Keeps .*Plays Forest.*Casts .* for \d mana/);
  const first = await story.innerText();
  await button(panel, "Next game").click();
  await expect.poll(() => story.innerText()).not.toBe(first);
  await button(panel, "Previous game").click();
  await expect.poll(() => story.innerText()).toBe(first);
});

test("the commander's turn is in the summary, and first in the tab", async ({ page }) => {
  await open(page, "./#/sample/commander?playtest");
  await expect(page.locator("#commander-turns")).toContainText(/≈\d\d% by turn 5≈\d\d% by turn 6/);
  await expect(page.locator(".playtest h3").first()).toHaveText(/^Muldrotha.* by turn 6$/);
  await type(page, LIST);
  await expect(page.locator("#commander-turns")).toBeHidden();
});

test("games far below the exact figure say why", async ({ page }) => {
  await playtest(page, "12 Savannah Lions\n12 Duress\n12 Shock\n8 Plains\n8 Swamp\n8 Mountain");
  await figures(page, "200,000");
  await expect(page.locator("#gap")).toBeHidden();
  await type(page, "20 Knight of Meadowgrain\n18 Hymn to Tourach\n11 Plains\n11 Swamp");
  await expect(page.locator("#gap")).toContainText(/points below.*lacks its colours.*most of all/);
});

test("with printed costs only ramp is played", async ({ page }) => {
  await open(
    page,
    `${link({ list: LIST, playtest: { ramp: { "Coiling Oracle": "taps G; slow" } } })}?playtest`,
  );
  await expect(page.locator("#games")).toContainText("only ramp does anything");
  await expect(page.locator("#mana-spent, .one-more")).toHaveCount(0);
  await expect(
    page.getByText("Makes G each turn, but not on the turn that it arrives. As you changed it."),
  ).toBeVisible();
});

test("ramp and ignored cards can both be corrected", async ({ page }) => {
  await playtest(page, LIST);
  await page.getByRole("combobox", { name: "Games" }).selectOption("20,000");
  const early = page.getByRole("row", { name: "Thragtusk" }).getByRole("cell").nth(3);
  await expect(early).toHaveText(/^[4-7]\d\.\d%$/);
  await page.getByRole("button", { name: "Edit Llanowar Elves" }).click();
  await page.getByLabel("As ramp").selectOption("Is not ramp");
  await expect(early).toHaveText("0.0%");
  await page.getByRole("button", { name: "Edit Coiling Oracle" }).click();
  await page.getByLabel("As ramp").selectOption("Makes mana each turn");
  await expect(early).toHaveText(/^[2-4]\d\.\d%$/);
  await page.reload();
  await expect(page.getByText(/Makes any colour each turn\..* As you changed it\./)).toBeVisible();
});

test("a long run sharpens as it goes, and keeps its figures when cancelled", async ({ page }) => {
  await playtest(page, read("samples/commander.txt"));
  await page.getByRole("combobox", { name: "Games" }).selectOption("5,000,000");
  await expect(page.locator("#games")).toContainText(/from [3-9]\d0,000 games/);
  await page.locator(".playtest").getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator(".playtest").getByRole("alert")).toContainText("Cancelled");
  await expect(
    page.getByRole("heading", { name: "Muldrotha, the Gravetide arrives" }),
  ).toBeVisible();
});

test("a sample hand is dealt, mulliganed and drawn to", async ({ page }) => {
  await playtest(page, "1 Sol Ring\n59 Forest");
  const hand = page.getByRole("region", { name: "Sample hand" });
  await hand.getByRole("button", { name: "Mulligan" }).click();
  await expect(hand.getByRole("button", { name: "Draw a card" })).toBeDisabled();
  await hand.getByRole("button", { name: "Forest" }).first().click();
  await expect(hand.getByRole("listitem")).toHaveCount(6);
  await hand.getByRole("button", { name: "Draw a card" }).click();
  await expect(hand.getByRole("listitem")).toHaveCount(7);
  await expect(hand.getByRole("status")).toHaveText("Turn 2.");
  await expect(hand.getByRole("definition")).toHaveText(Array(6).fill("100.0%"));
});

test("a sample hand outlasts a visit to another tab, but not a change of deck", async ({
  page,
}) => {
  await playtest(page, LIST);
  const hand = page.getByRole("region", { name: "Sample hand" });
  const cards = hand.getByRole("listitem");
  await hand.getByRole("button", { name: "Draw a card" }).click();
  await expect(cards).toHaveCount(8);
  const held = await cards.allTextContents();
  await tab(page, "Spells");
  await tab(page, "Playtest");
  await expect(cards).toHaveText(held);

  await tab(page, "Spells");
  await type(page, "60 Island");
  await tab(page, "Playtest");
  await expect(cards).toHaveText(Array(7).fill(/^Island/));
});

test("the settings say when the playtest keeps other hands", async ({ page }) => {
  await playtest(page, LIST);
  const settings = await fold(page, "Settings");
  await expect(settings).not.toContainText("playtest");
  await page.getByRole("combobox", { name: "Fewest lands to keep" }).selectOption("1");
  await expect(settings).toContainText("The playtest differs: it keeps seven cards with 1 to 5.");
  await settings.getByLabel("None").check();
  await expect(settings).not.toContainText("playtest");
});

test("a link to the tab shows it on a phone, until the visitor moves", async ({ visitor }) => {
  const page = await visitor({ viewport: { width: 360, height: 740 } });
  // As in browsers that do not keep their place when something above it grows.
  await page.addInitScript(() =>
    addEventListener("DOMContentLoaded", () => {
      document.body.style.overflowAnchor = "none";
    }),
  );
  await open(page, "./#/sample/limited?playtest");
  await expect(page.getByText("This check tries only basics.")).toBeVisible();
  await figures(page, "200,000");
  const top = () => page.locator(".tabs").evaluate((bar) => bar.getBoundingClientRect().top);
  await expect.poll(top).toBeLessThan(20);

  await page.locator("#list").click();
  await type(page, LIST);
  await expect(page.getByRole("row", { name: "Thragtusk" }).last()).toContainText("±");
  await expect(page.locator("#list")).toBeInViewport();
});
