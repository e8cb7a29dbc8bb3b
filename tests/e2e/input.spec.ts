import { expect } from "@playwright/test";
import { link, open, paste, read, settled, test, type } from "./fixtures";

const CSV = "Name;Quantity\r\nLim-Dûl's Vault;36\r\nUnderground Sea;24\r\n";

test("a whole deck pasted replaces the list, and a few lines join it", async ({ page }) => {
  await open(page);
  await type(page, "36 Opt\n24 Island\n");
  await paste(page, "40 Shock\n20 Mountain\n");
  await paste(page, "1 Opt\n1 Island");
  await expect(page.locator("#list")).toHaveValue("40 Shock\n20 Mountain\n1 Opt\n1 Island");
});

test("a deck’s spells replace a sample, and join a list of the player’s own", async ({ page }) => {
  await open(page);
  await paste(page, "12 Opt\n11 Shock\n");
  await expect(page.locator("#list")).toHaveValue("12 Opt\n11 Shock\n");
  await paste(page, "12 Island\n12 Mountain");
  await expect(page.locator("#list")).toHaveValue("12 Opt\n11 Shock\n12 Island\n12 Mountain");
});

test("a whole deck from a phone’s keyboard replaces the list, and one Undo brings that back", async ({
  page,
}) => {
  await open(page);
  await type(page, "36 Opt\n24 Island\n");
  await page.keyboard.insertText("40 Shock\n20 Mountain");
  await expect(page.locator("#list")).toHaveValue("40 Shock\n20 Mountain");
  await expect(page.locator(".spell")).toHaveText([/Shock/]);
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.locator("#list")).toHaveValue("36 Opt\n24 Island\n");
});

test("and so does one that is dragged into the middle of the list", async ({ page }) => {
  await open(page);
  await type(page, "36 Opt\n24 Island");
  const { x, y } = (await page.locator("#list").boundingBox()) ?? { x: 0, y: 0 };
  const data = {
    items: [{ mimeType: "text/plain", data: "40 Shock\n20 Mountain" }],
    dragOperationsMask: 1,
  };
  const browser = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"] as const) {
    await browser.send("Input.dispatchDragEvent", { type, x: x + 40, y: y + 20, data });
  }
  await expect(page.locator(".spell")).toHaveText([/Shock/]);
  await expect(page.locator("#list")).toHaveValue("40 Shock\n20 Mountain");
});

test("a size that no format uses is said beside the headline", async ({ page }) => {
  const headlines = page.getByRole("region", { name: "Headlines" });
  await open(page);
  await expect(headlines.locator(".size")).toHaveCount(0);
  await type(page, "51 Opt\n24 Island");
  await expect(headlines.locator(".size")).toContainText("75 cards");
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

test("list B takes whole decks and files as list A does, and outlasts A's", async ({ page }) => {
  const [compare, box] = [page.getByRole("region", { name: "Compare" }), page.locator("#versus")];
  await open(page, `${link({ list: "60 Plains", versus: "36 Opt\n24 Island\n" })}?compare`);
  await box.click();
  await page.keyboard.insertText("40 Shock\n20 Mountain");
  await expect(box).toHaveValue("40 Shock\n20 Mountain");
  await compare.getByLabel("Open a file").setInputFiles("samples/limited.txt");
  await expect(box).toHaveValue(read("samples/limited.txt"));
  await page.getByLabel("Open a file").first().setInputFiles("samples/modern.txt");
  await expect(page.locator("#list")).toHaveValue(read("samples/modern.txt"));
  await expect(box).toHaveValue(read("samples/limited.txt"));
});

test("on a phone no field makes the page zoom, and numbers get a number pad", async ({
  visitor,
}) => {
  const page = await visitor({ viewport: { width: 360, height: 740 }, hasTouch: true });
  const fields = page.locator(
    "textarea, select, input:not([type=radio], [type=checkbox], [type=file])",
  );
  for (const [address, number] of Object.entries({
    "./#/?draws": "How many",
    "./#/wyld": "Points to reach",
    "./#/goldfish": "Base",
    "./#/gemcraft": "Set aside",
  })) {
    await page.goto(address);
    await expect(page.getByLabel(number).first()).toHaveAttribute("inputmode", /numeric|decimal/);
    const sizes = await fields.evaluateAll((all) =>
      all.map((field) => Number.parseFloat(getComputedStyle(field).fontSize)),
    );
    expect(Math.min(...sizes), address).toBeGreaterThanOrEqual(16);
  }
});
