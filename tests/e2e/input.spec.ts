import { expect } from "@playwright/test";
import { open, paste, settled, test, type } from "./fixtures";

const CSV = "Name;Quantity\r\nLim-Dûl's Vault;36\r\nUnderground Sea;24\r\n";

test("a whole deck pasted replaces the list, and a few lines join it", async ({ page }) => {
  await open(page);
  await type(page, "36 Opt\n24 Island\n");
  await paste(page, "40 Shock\n20 Mountain\n");
  await paste(page, "1 Opt\n1 Island");
  await expect(page.locator("#list")).toHaveValue("40 Shock\n20 Mountain\n1 Opt\n1 Island");
});

test("a suggestion is accepted with a click, and can be undone", async ({ page }) => {
  await open(page);
  await paste(page, "36 Lightening Bolt (M11) 149\n24 Mountain");
  await page.getByRole("button", { name: "Lightning Bolt", exact: true }).click();
  await expect(page.locator("#list")).toHaveValue("36 Lightning Bolt (M11) 149\n24 Mountain");
  await expect(page.locator(".spell")).toHaveCount(1);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.getByText("36 cards not recognised")).toBeVisible();
});

test("names complete while typing", async ({ page }) => {
  await open(page);
  await type(page, "24 Mountain\n");
  await page.keyboard.type("4 Monastery Swi");
  await settled(page);
  await expect(page.getByRole("option", { selected: true }).first()).toHaveText(
    "Monastery Swiftspear",
  );
  await page.keyboard.press("Tab");
  await page.keyboard.type("\n4 Ragavan, N");
  await settled(page);
  await page.getByRole("option", { name: "Ragavan, Nimble Pilferer" }).click();
  await expect(page.locator("#list")).toHaveValue(
    "24 Mountain\n4 Monastery Swiftspear\n4 Ragavan, Nimble Pilferer",
  );
  await expect(page.getByRole("listbox")).toHaveCount(0);
});

test("a guess is overruled with a click", async ({ page }) => {
  const headlines = page.getByRole("region", { name: "Headlines" });
  await open(page);
  await type(page, "1 Talrand, Sky Summoner\n\n60 Opt\n39 Island");
  await expect(headlines).toContainText("99 cards");
  await page.getByRole("button", { name: "It has no commander" }).click();
  await expect(headlines).toContainText("100 cards");
});

for (const [encoding, buffer] of [
  ["UTF-8", Buffer.from(`\ufeff${CSV}`)],
  ["UTF-16", Buffer.from(`\ufeff${CSV}`, "utf16le")],
  ["Windows-1252", Buffer.from(CSV, "latin1")],
] as const) {
  test(`a picked file in ${encoding} opens beside the draft`, async ({ page }) => {
    await open(page);
    await type(page, "60 Ornithopter");
    await page
      .getByLabel("Open a file")
      .setInputFiles({ name: "deck.csv", mimeType: "text/csv", buffer });
    await expect(page.locator(".spell")).toHaveText([/36 Lim-Dûl's Vault/]);
    await expect(page).toHaveURL(/#\/deck\//);
    await page.getByRole("link", { name: "Back to my list" }).click();
    await expect(page.locator("#list")).toHaveValue("60 Ornithopter");
  });
}

test("a dropped file opens, unless it is binary or too long", async ({ page }) => {
  const drop = async (text: string) => {
    const dataTransfer = await page.evaluateHandle((content) => {
      const data = new DataTransfer();
      data.items.add(new File([content], "deck.dek"));
      return data;
    }, text);
    await page.locator("#list").dispatchEvent("drop", { dataTransfer });
  };
  const xml = '<Deck><Cards Quantity="36" Name="Opt"/><Cards Quantity="24" Name="Island"/></Deck>';
  await open(page);
  await drop(xml);
  await expect(page.locator(".spell")).toHaveText([/36 Opt/]);
  for (const [text, cause] of [
    ["PK\0", "binary data"],
    ["x".repeat(3_000_000), "longer than 1 MB"],
  ] as const) {
    await drop(text);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.locator("#list")).toHaveValue(xml);
  }
});
