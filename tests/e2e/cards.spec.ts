import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { button, link, open, tab, test, type } from "./fixtures";
import { excuseFailedRequests, mockImages } from "./scryfall";

const LEGACY = "./#/sample/legacy";

test("without consent a name shows a tile, by mouse and by keyboard", async ({ page }) => {
  const requested = await mockImages(page);
  await open(page, LEGACY);
  const preview = page.getByRole("tooltip");
  await page.locator(".turn li", { hasText: "Force of Will" }).hover();
  await expect(preview).toHaveText(/^Force of Will3UU\s*Instant$/);
  await expect(preview).toBeInViewport({ ratio: 1 });
  await page.locator(".title").hover();
  await expect(preview).toHaveCount(0);

  await button(page.locator(".spells").first(), "Misses").focus();
  await page.keyboard.press("Tab");
  await expect(preview).toContainText("Brainstorm");
  await page.keyboard.press("Escape");
  await expect(preview).toHaveCount(0);

  await tab(page, "Mulligan");
  await button(page, "Deal").click();
  await expect(page.locator(".dealt .tile")).toHaveCount(7);
  await expect(page.locator(".decision strong")).toBeVisible();
  expect(requested).toEqual({ names: [], images: [] });
  await expect(page.locator("main img")).toHaveCount(0);
});

test("a tap shows the card within the screen, and the next puts it away", async ({ visitor }) => {
  const page = await visitor({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
  });
  await mockImages(page);
  await open(page, LEGACY);
  await page.getByLabel("Show card images").tap();
  const preview = page.getByRole("tooltip");
  await page.locator(".turn li", { hasText: "Delver" }).tap();
  await expect(preview.locator(".pictured")).toHaveCount(2);
  await expect(preview).toBeInViewport({ ratio: 1 });
  await page.locator(".curve > .hint").tap();
  await expect(preview).toHaveCount(0);

  await page.getByRole("button", { name: "Ponder" }).tap();
  await expect(page.locator(".detail .pictured img")).toHaveAttribute("src", /Ponder/);
  await expect(preview).toHaveCount(0);
});

test("with consent one request finds the deck's images, until consent is withdrawn", async ({
  page,
}) => {
  const requested = await mockImages(page);
  await open(page, LEGACY);
  await page.getByLabel("Show card images").check();
  for (const name of ["Daze", "Ponder"]) {
    await page.locator(".turn li", { hasText: name }).hover();
    await expect(page.locator(".preview .pictured img")).toHaveAttribute("src", RegExp(name));
  }
  expect(requested.names.map((names) => names.length)).toEqual([28]);
  expect(requested.images).not.toContain("Wasteland");

  await tab(page, "Mulligan");
  await button(page, "Deal").click();
  await expect(page.locator(".dealt .pictured")).toHaveCount(7);
  await expect(page.locator(".decision strong")).toBeVisible();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await page.getByLabel("Show card images").uncheck();
  await expect(page.locator("main img")).toHaveCount(0);
  await tab(page, "Spells");
  await expect(page.getByLabel("Show card images")).not.toBeChecked();
});

for (const lost of ["https://api.scryfall.com/**", "https://cards.scryfall.io/**"]) {
  test(`tiles stand in when ${lost} fails`, async ({ page, complaints }) => {
    await mockImages(page);
    let failures = 0;
    await page.route(lost, (route) => route.fulfill({ status: 503 }).then(() => failures++));
    await open(page, `${LEGACY}?mulligan`);
    await button(page, "Deal").click();
    await page.getByLabel("Show card images").check();
    await expect.poll(() => failures).toBeGreaterThan(0);
    if (lost.includes("api"))
      await expect(page.locator(".image-switch")).toContainText("error 503");
    await expect(page.locator(".decision strong")).toBeVisible();
    await expect(page.locator(".dealt .face:not(.pictured)")).toHaveCount(7);
    expect(failures).toBeLessThanOrEqual(7);
    excuseFailedRequests(complaints);
  });
}

test("names show their card in advice, in list B and in a game", async ({ page }) => {
  const preview = page.getByRole("tooltip");
  await open(page, link({ list: "36 Lightning Bolt\n20 Island\n4 Steam Vents", as_played: true }));
  await page.locator(".proposal").getByText("Mountain", { exact: true }).hover();
  await expect(preview).toHaveText(/^Mountain.*Land$/);

  await tab(page, "Compare");
  await page.locator("#versus").fill("36 Counterspell\n24 Island");
  await page.locator(".compare table").getByText("Counterspell").hover();
  await expect(preview).toHaveText(/^CounterspellUU\s*Instant$/);

  await type(page, "36 Lightning Bolt\n24 Mountain");
  await tab(page, "Playtest");
  await button(page, "Show a game").click();
  await page.locator(".story").getByText("Lightning Bolt", { exact: true }).first().hover();
  await expect(preview).toContainText("Instant");
});
