// A message that comes or goes must not move the box that is being typed in.

import { expect } from "@playwright/test";
import { test } from "./fixtures";

for (const route of ["?lands", "?playtest", "?compare", "?draws", "wyld", "goldfish", "gemcraft"]) {
  test(`every box of ${route} keeps the focus through a mistake`, async ({ page }) => {
    test.slow(true, "Some pages have dozens of boxes.");
    await page.goto(`./#/${route}`);
    await expect(page.locator(".results .card:not(.empty)").first()).toBeVisible();
    await expect(page.locator("[aria-busy=true], progress")).toHaveCount(0);
    for (const closed of await page.locator("details:has(input)").all())
      await closed.evaluate((details: HTMLDetailsElement) => (details.open = true));
    const boxes = await page.locator("input, textarea").and(page.getByRole("textbox")).all();
    expect(boxes.length).toBeGreaterThan(0);
    for (const box of boxes) {
      const before = await box.inputValue();
      // The list's own mistakes are tested with the editor.
      if (before.includes("\n")) continue;
      await box.selectText();
      await page.keyboard.type("(9x", { delay: 30 });
      await expect(box).toHaveValue("(9x");
      await expect(box).toBeFocused();
      await box.fill(before);
      await expect(box).toBeFocused();
    }
  });
}
