import { expect } from "@playwright/test";
import {
  button,
  choose,
  copyLink,
  fold,
  history,
  link,
  lopsidedDraft,
  open,
  paste,
  read,
  save,
  tab,
  test,
  type,
  unpacked,
} from "./fixtures";

const SCREENS = [
  { width: 1280, height: 800 },
  { width: 390, height: 844 },
];

for (const viewport of SCREENS) {
  for (const [sample, title, peers] of [
    ["legacy", "Izzet Delver", "Legacy decks"],
    ["commander", "Muldrotha Value", "Commander precons"],
  ] as const) {
    test(`a shared ${sample} deck has its verdict in sight at ${viewport.width} px`, async ({
      page,
      visitor,
    }) => {
      await open(page, `./#/sample/${sample}`);
      // The link names this tab, and still opens on the verdict.
      await tab(page, "Standing");
      const friend = await visitor({ viewport });
      await open(friend, await copyLink(page));
      await expect(friend.locator(".advice")).toHaveAttribute("aria-busy", "false");
      await expect(friend.locator(".rank")).toHaveText(Array(3).fill(RegExp(`${peers}$`)));
      await expect(friend.locator("#list")).toBeHidden();
      const first = [
        friend.getByRole("heading", { name: title }),
        ...["#cer", "#on-curve", "#colours", ".advice"].map((it) => friend.locator(it)),
      ];
      for (const part of first) await expect(part).toBeInViewport({ ratio: 1 });

      await open(friend, friend.url().replace("?standing", ""));
      await friend.reload();
      await expect(friend.locator(".advice")).toHaveAttribute("aria-busy", "false");
      await expect(friend.locator("[aria-busy=true]")).toHaveCount(0);
      await expect(friend.locator(".turn li").first()).toBeInViewport({ ratio: 1 });
    });
  }
}

test("a link's list stays folded through changes, until a copy is edited", async ({ page }) => {
  await open(page, link({ list: lopsidedDraft(), as_played: true, name: "Fliers" }));
  await choose(page, "Draw");
  await button(page, "Apply").click();
  await expect(page.locator(".applied")).toBeVisible();
  await expect(page.locator("#list")).toBeHidden();

  await button(page, "Edit a copy").dblclick();
  await expect(page.locator("#list")).toBeFocused();
  await expect(page.getByLabel("Deck title")).toHaveValue("Fliers");
  await page.reload();
  await expect(page.locator("#list")).toBeVisible();

  await open(page, link({ list: "36 Opt\n24 Island" }));
  await expect(page.locator("#list")).toBeHidden();
  await open(page, link({ list: "3 Island" }));
  await expect(page.locator("#list")).toBeVisible();
});

test("a link carries the name that was typed, saved or written in the list", async ({
  page,
  visitor,
}) => {
  const [title, friend] = [page.getByLabel("Deck title"), await visitor()];
  const expectShared = async (name: string) => {
    await open(friend, await copyLink(page));
    await expect(friend.locator(".title h2")).toHaveText(name);
  };
  await open(page);
  await type(page, "36 Shock\n24 Mountain");
  await expectShared("Mono-Red deck");
  await type(page, "About\nName Shock Therapy\n\nDeck\n36 Shock\n24 Mountain");
  await expectShared("Shock Therapy");
  await save(page, "Friday");
  await page.keyboard.press("Escape");
  await expectShared("Friday");
  await title.pressSequentially("<b>Burn</b> 🔥");
  await expectShared("<b>Burn</b> 🔥");

  await paste(page, "36 Opt\n24 Island");
  expect(unpacked(await copyLink(page))).not.toContain("Burn");
  await history(page, "Undo").click();
  await expect(title).toHaveValue("<b>Burn</b> 🔥");
  await history(page, "Undo").click();
  await expect(title).toHaveAttribute("placeholder", "Friday");
});

test("the ranks are those of the Standing tab, whatever the settings", async ({ page }) => {
  await open(page, "./#/sample/modern?standing");
  const row = page.locator(".formats tbody tr", { hasText: "Modern" }).locator("td b");
  await expect(row).toHaveCount(3);
  const [onCurve, colours, cer] = (await row.allInnerTexts()).map((words) => {
    const above = Number(/\d+/.exec(words)?.[0]);
    return `${above < 50 ? `Below ${100 - above}` : `Above ${above}`}% of Modern decks`;
  });
  await expect(page.locator(".rank")).toHaveText([`${cer}`, `${onCurve}`, `${colours}`]);
  const before = await page.locator("#on-curve").innerText();
  await choose(page, "Draw");
  await expect(page.locator("#on-curve")).not.toHaveText(before);
  await expect(page.locator(".title p")).toHaveText("Modern · 60 cards · 24 lands · on the draw");
  await expect(page.locator(".rank")).toHaveText([`${cer}`, `${onCurve}`, `${colours}`]);
  await expect(await fold(page, "Explain")).toContainText("Estimates from 60 Modern decks");
});

test("explanations, sources and settings are folded away", async ({ page }) => {
  await open(page);
  for (const name of ["Explain", "Sources", "Settings"] as const) {
    await expect(page.locator(`#${name}`)).toBeHidden();
    await button(page, name).dblclick();
    await expect(page.locator(`#${name}`)).toBeVisible();
  }
});

test("the curve has each spell under its turn, with the table's chance", async ({ page }) => {
  await open(page);
  const rows = page.locator(".spells:not(.sideboard) .spell");
  await expect(page.locator(".turn li")).toHaveCount(await rows.count());
  for (const row of await rows.all()) {
    const name = await row.locator("[aria-expanded] > span").last().innerText();
    const [, turn, , , chance] = await row.locator("td").allInnerTexts();
    const column = page.locator(".turn", { hasText: `Turn ${turn}` });
    const tile = column.locator("li", { hasText: name.replace(/ \/\/.*/, "") });
    const shown = Number(/\d+/.exec(await tile.locator("b").innerText())?.[0]);
    const exact = Number(/[\d.]+/.exec(`${chance}`)?.[0]);
    expect(Math.abs(shown - exact), name).toBeLessThanOrEqual(0.55);
  }
  await expect(page.locator(".turn .weak")).toHaveCount(
    await rows.and(page.locator(".weak")).count(),
  );
});

test("a Commander deck's rows are grouped by turn, with the weak spots on top", async ({
  page,
}) => {
  await open(page);
  await expect(page.locator(".group")).toHaveCount(0);
  await type(page, read("samples/commander.txt").replace("1 Sol Ring", "1 Shock"));
  const groups = page.locator(".group");
  await expect(groups).toContainText(["Weak spots", "Turn 1", "Turn 2", "Turn 3"]);
  await expect(page.locator(".spell").first()).toHaveClass(/weak/);
  await expect(page.locator(".group:has-text('Turn 1') ~ tbody .weak")).toHaveCount(0);

  await expect(page.locator(".spell:visible")).toHaveCount(
    await page.locator(".spell.weak").count(),
  );
  await page.getByRole("button", { name: /^Turn 3 \d+ cards$/ }).dblclick();

  // An open row stays where it is, although it now belongs to another group.
  const names = () => page.locator(".spell [aria-expanded]").allTextContents();
  const order = await names();
  await page.getByRole("button", { name: "Mulldrifter" }).click();
  await page.getByLabel("Cast on turn").selectOption("7");
  await expect(page.locator(".open .spell")).toContainText("7*");
  expect(await names()).toEqual(order);

  await button(page.locator(".spells"), "Colours").click();
  await expect(groups).toHaveCount(0);
});
