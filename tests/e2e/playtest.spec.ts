import { execFileSync } from "node:child_process";
import { expect, type Page } from "@playwright/test";
import { copyLink, expectCharts, open, read, tab, test, type } from "./fixtures";

const LIST = "8 Llanowar Elves\n4 Lotus Cobra\n24 Thragtusk\n20 Forest\n4 Misty Rainforest";

async function figures(page: Page, games: string): Promise<string[]> {
  await expect(page.locator("#games")).toContainText(`from ${games} games`);
  await expect(page.locator(".playtest")).toHaveAttribute("aria-busy", "false");
  return page.locator("#with-ramp, .playtest tbody tr").allTextContents();
}

async function playtest(page: Page, list: string): Promise<void> {
  await open(page);
  await type(page, list);
  await page.getByRole("button", { name: "Playtest with ramp" }).click();
}

test("a link gives the command line's figures on any number of workers", async ({
  page,
  visitor,
}) => {
  // The command line may have to be built first.
  test.setTimeout(600_000);
  await playtest(page, LIST);
  await page.getByLabel("Seed").fill("41");
  const mine = await figures(page, "200,000");
  await expectCharts(page, 5);
  const link = await copyLink(page);
  for (const cores of [1, 5]) {
    const friend = await visitor();
    await friend.addInitScript((value) => {
      Object.defineProperty(navigator, "hardwareConcurrency", { value });
    }, cores);
    await friend.goto(link);
    expect(await figures(friend, "200,000")).toEqual(mine);
  }
  const command = ["run", "--quiet", "--", "playtest", "-", "--seed", "41", "--json"];
  const native = JSON.parse(execFileSync("cargo", command, { input: LIST, encoding: "utf8" }));
  const screw = native.screw.toFixed(4);
  expect(mine[0]).toBe(`${(100 * native.on_curve).toFixed(1)}%`);
  const row = page.locator(".chart", { hasText: "Screw and flood" }).locator("tbody tr").nth(3);
  await expect(row.locator("td").first()).toHaveText(`${(100 * screw).toFixed(2)}%`);
});

test("ramp and ignored cards can both be corrected", async ({ page }) => {
  await playtest(page, LIST);
  await page.getByRole("combobox", { name: "Games" }).selectOption("20,000");
  const early = page.getByRole("row", { name: "Thragtusk" }).getByRole("cell").nth(3);
  await expect(early).toHaveText(/^[4-7]\d\.\d%$/);
  await page.getByRole("button", { name: "Edit Llanowar Elves" }).click();
  await page.getByLabel("This card").selectOption("Is not ramp");
  await expect(early).toHaveText("0.0%");
  await page.getByRole("button", { name: "Edit Lotus Cobra" }).click();
  await page.getByLabel("This card").selectOption("Makes mana each turn");
  await expect(early).toHaveText(/^[2-4]\d\.\d%$/);
  await page.reload();
  await expect(page.getByText("Makes any colour each turn. Your correction.")).toBeVisible();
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
  const settings = page.getByRole("region", { name: "Settings" });
  await expect(settings).not.toContainText("playtest");
  await page.getByRole("combobox", { name: "Keep from" }).selectOption("1");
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
  await expect(page.locator(".advice .sources")).toBeVisible();
  await figures(page, "200,000");
  const top = () => page.locator(".tabs").evaluate((bar) => bar.getBoundingClientRect().top);
  await expect.poll(top).toBeLessThan(20);

  await page.locator("#list").click();
  await type(page, LIST);
  await expect(page.getByRole("row", { name: "Thragtusk" }).last()).toContainText("±");
  await expect(page.locator("#list")).toBeInViewport();
});
