import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";
import { button, expectCharts, open, read, test, type } from "./fixtures";

for (const colorScheme of ["light", "dark"] as const) {
  for (const width of [360, 900, 1280]) {
    test(`${colorScheme} at ${width} px fits and passes axe`, async ({ visitor }) => {
      const page = await visitor({ colorScheme, viewport: { width, height: 800 } });
      await open(page);
      const extra = `1 Progenitus\n1 Asmoranomardicadaistinaculdacar\n1 Cavern of Souls\n1 ${"x".repeat(200)}`;
      await type(page, `${extra}\n${read("samples/jund-2013.txt")}`);
      await page.getByRole("button", { name: "Bonfire" }).click();
      await expectCharts(page, 5);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
      ).toEqual([]);
    });
  }
}

test("charts follow the theme, the width and the pixel ratio", async ({ visitor }) => {
  const page = await visitor({ deviceScaleFactor: 2 });
  await open(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expectCharts(page, 3);
  await page.setViewportSize({ width: 500, height: 800 });
  const ratio = () =>
    page
      .locator("canvas")
      .first()
      .evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.clientWidth);
  await expect.poll(ratio).toBeCloseTo(2, 1);
  await expectCharts(page, 3);
});

test("a chart reads out its table's numbers by mouse, touch and keyboard", async ({ visitor }) => {
  const page = await visitor({ hasTouch: true });
  await open(page);
  await type(page, "36 Opt\n24 Island");
  const chart = page.locator(".chart", { hasText: "Lands in the opening hand" });
  const [canvas, readOut] = [chart.locator("canvas"), chart.locator(".read-out")];
  await expect(chart.locator("tbody tr").nth(3)).toHaveText("330.9%");

  await canvas.hover({ position: { x: 56, y: 50 } });
  await expect(readOut).toHaveText("Lands 0. Chance: 2.2%");
  await canvas.tap({
    position: { x: (await canvas.evaluate((it) => it.clientWidth)) - 12, y: 50 },
  });
  await expect(readOut).toHaveText("Lands 7. Chance: 0.1%");
  for (let presses = 0; presses < 4; presses++) await canvas.press("ArrowLeft");
  await expect(readOut).toHaveText("Lands 3. Chance: 30.9%");
});

test("the keyboard opens a row and changes a setting", async ({ page }) => {
  await open(page);
  await page.getByRole("button", { name: "Thragtusk" }).press("Enter");
  await expect(page.locator(".detail")).toBeVisible();
  await page.keyboard.press("Tab");
  await expect(page.getByRole("button", { name: "Cast for", pressed: true })).toBeFocused();
  await button(page, "Settings").press("Enter");
  await page.getByLabel("Play", { exact: true }).press("ArrowRight");
  await expect(page.getByLabel("Draw", { exact: true })).toBeChecked();
});
