// Firefox and WebKit must give the figures that Chromium does.

import { expect } from "@playwright/test";
import { By, Key } from "selenium-webdriver";
import { figures, open, serve, tab, test, type } from "./fixtures";
import { BROWSERS, drive, isInstalled } from "./webdriver";

const LIST = "8 Llanowar Elves\n24 Thragtusk\n4 Duress\n20 Forest\n4 Woodland Cemetery";
const SLOWLY = { timeout: 60_000 };

/** The service worker also fetches each file, to store it. The page's own requests come first. */
function expectOneDownload(requested: string[]): void {
  const worker = requested.indexOf("/service-worker.js");
  const own = worker < 0 ? requested : requested.slice(0, worker);
  expect(own.filter((path) => /^\/app-.*\.wasm$/.test(path))).toHaveLength(1);
  expect(own.filter((path) => /^\/cards-.*\.bin$/.test(path))).toHaveLength(1);
}

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} rates a list, opens its link and playtests it`, async ({ page }) => {
    test.skip(!isInstalled(browser) && !process.env.CURVEOUT_NO_SKIP, `${name} is missing`);
    test.slow();
    await open(page);
    await type(page, LIST);
    const rating = await figures(page);
    await tab(page, "Playtest");
    await expect(page.locator("#games")).toContainText("from 200,000 games");
    const playtest = await page.locator("#with-ramp").allTextContents();

    const requested: string[] = [];
    const { url, stop } = await serve(requested);
    await drive(browser, url, async (driver) => {
      const texts = (selector: string) =>
        driver.executeScript<string[]>(
          (css: string) => [...document.querySelectorAll(css)].map((it) => it.textContent),
          selector,
        );
      const press = (label: string) =>
        driver
          .findElement(By.xpath(`//button[normalize-space() = "${label}"]`))
          .sendKeys(Key.ENTER);

      await driver.get(url);
      await expect.poll(() => texts("#cer"), SLOWLY).toEqual([expect.stringMatching(/\d/)]);
      expectOneDownload(requested);

      await press("Clear");
      await driver.findElement(By.id("list")).sendKeys(LIST.replaceAll("\n", Key.RETURN));
      await expect.poll(() => texts("output, .spell"), SLOWLY).toEqual(rating);

      await driver.executeScript(() => {
        navigator.clipboard.writeText = async (link) => sessionStorage.setItem("copied", link);
      });
      await press("Copy link");
      const link = await driver.wait(() =>
        driver.executeScript<string>("return sessionStorage.copied"),
      );
      await driver.executeScript("localStorage.clear()");
      await driver.get("about:blank");
      await driver.get(link);
      await expect.poll(() => texts("output, .spell"), SLOWLY).toEqual(rating);

      await press("Playtest");
      await expect
        .poll(() => texts("#games"), SLOWLY)
        .toEqual([expect.stringContaining("from 200,000 games")]);
      expect(await texts("#with-ramp")).toEqual(playtest);
    }).finally(stop);
  });
}

test("Chromium downloads the program and the cards once", async ({ browser }) => {
  const requested: string[] = [];
  const { url, stop } = await serve(requested);
  const page = await browser.newPage();
  await open(page, url).finally(stop);
  await page.close();
  expectOneDownload(requested);
});
