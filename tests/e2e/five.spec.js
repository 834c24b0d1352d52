// Five in a row: its form, the three sets of rules, Swap2, the computer, records and lessons.

import {
  PHONE, alert, asFile, button, copyLink, download, expectResult, expectVerdict, field, finger, inviteFriend, keyboard, mouse, notices,
  pickSgf, play, point, startFive, status, stones,
} from "./support/play.js";
import { expect, expectAccessible, test } from "./support/test.js";

const BLACK_WINS = "H8 H9 I8 I9 J8 J9 K8 A1 L8";
/** Then H8 would make two open threes. */
const TWO_TWOS = "I8 A1 J8 A3 H9 A5 H10 O1";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

for (const [name, hand] of Object.entries({ mouse, keyboard })) {
  test(`a game is played to its five by ${name}, and is there after a reload`, async ({ page }) => {
    await page.goto("./");
    await page.getByRole("link", { name: "Pieci pēc kārtas" }).click();
    await expect(page.getByRole("radio", { name: /^Brīvie/ })).toBeChecked();
    await expectAccessible(page);
    await hand.press(button(page, "Sākt spēli"));
    await expect(page.locator("[data-point]")).toHaveCount(225);
    await play(page, BLACK_WINS, hand);
    await expectResult(page, "x");
    await expect(point(page, "I9")).toHaveAttribute("data-stone", "o");
    await expectAccessible(page);
    await page.reload();
    await expectResult(page, "x");
  });
}

test("six in a row wins nothing where it takes exactly five", async ({ page }) => {
  await startFive(page, { rules: "Tieši pieci" });
  await play(page, "A8 A1 B8 C1 C8 E1 E8 G1 F8 I1 D8");
  await expect(status(page)).toContainText("Balto gājiens");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the first tap previews, and one on a forbidden point says why and shows the lines", async ({ page }) => {
    await startFive(page, { rules: "Rendzju" });
    for (const move of TWO_TWOS.split(" ")) {
      await finger.play(page, move);
      await expect(point(page, move)).not.toHaveAttribute("data-stone");
      await finger.play(page, move);
    }
    await expect(page.locator("[data-forbidden]")).toHaveAttribute("data-point", "H8");
    await finger.play(page, "H8");
    await expect(alert(page)).toContainText("divus atvērtus trijniekus");
    await expect(page.locator(".arrows")).toBeVisible();
    await expect(stones(page)).toHaveCount(8);
    await expectAccessible(page);
  });
});

test("Swap2 leads two players to their colours", async ({ page }) => {
  await startFive(page, { swap2: true });
  await play(page, "H8 H9 I8");
  await expect(status(page)).toContainText("2. spēlētājs");
  await expectAccessible(page);
  await button(page, "Vēl divi kauliņi").click();
  await play(page, "I9 A1");
  await expect(button(page, "Vēl divi kauliņi")).toHaveCount(0);
  await button(page, "Baltie").click();
  await expect(status(page)).toContainText("1. spēlētājs (baltie)");
  await play(page, "J9");
  await expect(point(page, "J9")).toHaveAttribute("data-stone", "o");
});

test("the computer takes the better colour, gives a hint with its reason, and wins", async ({ page }) => {
  await startFive(page, { swap2: true, computer: "12. Grūts" });
  await play(page, "H8 A1 I8");
  await expect(status(page)).toContainText("Dators izvēlējās melnos");
  for (const move of ["A15", "O15", "O1", "C15", "M15"]) {
    await expect(status(page)).toContainText(/Tavs gājiens|Uzvarēja/);
    if (await page.locator("[data-result]").count()) break;
    if (move === "O15") {
      await button(page, "Padoms").click();
      await expect(status(page)).toContainText(/Padoms: [A-O]\d+/);
    }
    const before = await stones(page).count();
    await play(page, move);
    await expect(stones(page)).toHaveCount(before + 2);
  }
  await expectResult(page, "x");
});

test("a friend gets the three stones in one link, and sends back a colour and a move", async ({ page, newDevice }) => {
  await page.goto("./#/pieci");
  await field(page, "Swap2").check();
  await inviteFriend(page, "./#/pieci");
  await play(page, "H8 H9");
  await expect(button(page, "Nosūtīt gājienu")).toHaveCount(0);
  await play(page, "I8");
  const friend = await newDevice();
  await friend.goto(await copyLink(page, "Nosūtīt gājienu"));
  await button(friend, "Baltie").click();
  await play(friend, "I9");
  await page.goto(await copyLink(friend, "Nosūtīt gājienu"));
  await expect(stones(page)).toHaveCount(4);
  await expect(status(page)).toContainText("Tavs gājiens");
});

test("a review shows the win that was allowed as a numbered line", async ({ page }) => {
  await startFive(page);
  await play(page, "H8 H9 I8 I9 J8 A1 K8 L8 G8");
  await button(page, "Analizēt spēli").click();
  await page.locator('[data-mistake="6"]').click({ timeout: 60_000 });
  await button(page, "Spēlētais gājiens").click();
  await expect(point(page, "A1")).toHaveText("1");
  await expect(page.locator("[data-point] .figure")).toHaveCount(4);
});

test("a game goes out as moves, PSQ and SGF, and each opens in another browser", async ({ page, newDevice }) => {
  await startFive(page, { rules: "Rendzju" });
  await play(page, "H8 I9 G10");
  await button(page, "Kopēt gājienus").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("h8i9g10");
  const files = [await download(page, "Saglabāt PSQ"), await download(page, "Saglabāt SGF"), { name: "moves.txt", text: "h8i9g10" }];
  const other = await newDevice();
  await other.goto("./#/pieci");
  for (const { name, text } of files) {
    await pickSgf(other, asFile(name, text));
    await expect(stones(other)).toHaveCount(3);
    await expect(point(other, "I9")).toHaveAttribute("data-stone", "o");
    await expect(notices(other)).toHaveCount(name === "moves.txt" ? 1 : 0);
    await button(other, "Jauna spēle").click();
  }
});

test("a position is set up in the editor, and played on against the computer", async ({ page }) => {
  await page.goto("./#/pieci");
  await button(page, "Izveidot pozīciju").click();
  await play(page, "H8 I8 J8");
  await expectAccessible(page);
  await button(page, "Spēlēt ar datoru").click();
  await play(page, "K8");
  await expect(stones(page)).toHaveCount(5);
  await page.waitForTimeout(600);
  await play(page, (await point(page, "L8").getAttribute("data-stone")) ? "G8" : "L8");
  await expectResult(page, "x");
});

test("the rules lead to a lesson on forbidden points, which are not given away", async ({ page }) => {
  await page.goto("./#/pieci/noteikumi");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Izmēģini nodarbībā" }).last().click();
  await expect(point(page, "E5")).toBeVisible();
  await expect(page.locator("[data-forbidden]")).toHaveCount(0);
  await play(page, "E5");
  await expectVerdict(page, "right");
  await expect(point(page, "E5")).toHaveAttribute("data-forbidden");
});

test("a resignation is asked about first against a friend, and ends the round on both devices", async ({ page, newDevice }) => {
  await inviteFriend(page, "./#/pieci");
  await play(page, "H8");
  const friend = await newDevice();
  await friend.goto(await copyLink(page, "Nosūtīt gājienu"));
  await button(friend, "Padoties").click();
  await friend.getByRole("dialog").getByRole("button", { name: "Jā, padoties" }).click();
  await page.goto(await copyLink(friend, "Nosūtīt rezultātu"));
  await expectResult(page, "x");
  await page.reload();
  await expect(status(page)).toContainText("padevās");
});
