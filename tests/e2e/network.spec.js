// KataGo's network on demand, and the computer's suggestions, by the real workers.

import { asFile, button, field, inviteFriend, openRecord, pickSgf, play, point, startGo, status, stones } from "./support/play.js";
import { LEFT_IN_ATARI, analyse, mistakes } from "./support/review.js";
import { visitOnce } from "./support/site.js";
import { expect, expectAccessible, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

const NETWORK = "**/networks/*";
const candidates = (page) => page.locator("[data-candidate]");
const suggest = (page) => field(page, "Datora ieteikumi").check();

/** The downloads of the network from now on. */
function watchDownloads(context) {
  const downloads = [];
  context.on("request", (request) => request.url().includes("/networks/") && downloads.push(request.url()));
  return downloads;
}

test("the network is downloaded once, when a review needs it, and then works offline", async ({ page, context }) => {
  const downloads = watchDownloads(context);
  await visitOnce(page);
  await openRecord(page, LEFT_IN_ATARI);
  await button(page, "Padoms").click();
  await expect(status(page)).toContainText("Padoms:");
  expect(downloads).toEqual([]);
  await analyse(page);
  expect(downloads).toHaveLength(1);

  await context.setOffline(true);
  await page.reload();
  await button(page, "Atpakaļ uz spēli").click();
  await pickSgf(page, asFile("another.sgf", LEFT_IN_ATARI.replace("B[aa]", "B[ab]")));
  await expect(point(page, "A6")).toHaveAttribute("data-stone", "black");
  await analyse(page);
  await expect(page.getByText("Vērtē KataGo tīkls")).toBeVisible();
  expect(downloads).toHaveLength(1);
});

test.describe("without the offline copy", () => {
  test.use({ serviceWorkers: "block" });

  test("while it comes there is a progress bar, and a top grade plays with the small network", async ({ page, context }) => {
    const { promise: released, resolve: release } = Promise.withResolvers();
    await context.route(NETWORK, (route) => released.then(() => route.continue()));
    await startGo(page, { computer: "14. līmenis" });
    await play(page, "E5");
    await expect(page.getByRole("progressbar", { name: "Lejupielādēju KataGo tīklu" })).toBeVisible();
    await expect(stones(page)).toHaveCount(2);
    release();
    await expect(page.getByText("Dators domā ar KataGo tīklu.")).toBeVisible();
    await play(page, "A1");
    await expect(stones(page)).toHaveCount(4);
  });

  test("a browser that saves data is asked first", async ({ page, context }) => {
    const downloads = watchDownloads(context);
    await page.addInitScript(() => Object.defineProperty(navigator, "connection", { value: { saveData: true } }));
    await openRecord(page, LEFT_IN_ATARI);
    await analyse(page);
    await expect(page.getByText("Vērtē mazais tīkls")).toBeVisible();
    expect(downloads).toEqual([]);
    await button(page, "Analizēt ar KataGo tīklu (3 MB)").click();
    await expect(page.getByText("Vērtē KataGo tīkls")).toBeVisible();
    await expect(mistakes(page).first()).toHaveAttribute("data-reason", "atari");
  });

  test("a damaged download is not used or kept, and can be tried again", async ({ page, context }) => {
    await context.route(NETWORK, (route) => route.fulfill({ body: "<!doctype html>" }));
    await openRecord(page, LEFT_IN_ATARI);
    await suggest(page);
    await expect(page.getByText("KataGo tīklu neizdevās lejupielādēt")).toBeVisible();
    await expect(candidates(page).first()).toBeVisible();
    await context.unroute(NETWORK);
    await button(page, "Lejupielādēt KataGo tīklu (3 MB)").click();
    await expect(page.getByText("Dators domā ar KataGo tīklu.")).toBeVisible();
  });
});

test("one worker and several give the same review", async ({ newDevice }) => {
  const reviews = [];
  for (const cores of [1, 3]) {
    const page = await newDevice();
    await page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), cores);
    await openRecord(page, "(;SZ[7]RU[Chinese];B[dd];W[aa];B[cc];W[ee];B[ab];W[de];B[gg];W[ed];B[ba];W[ce];B[ga];W[ec];B[ag])");
    await analyse(page);
    reviews.push([await page.locator(".notes").innerText(), await page.locator(".graph svg").innerHTML()]);
  }
  expect(reviews[1]).toEqual(reviews[0]);
});

test("suggestions show the best moves and who owns what, and follow the position", async ({ page }) => {
  await openRecord(page, LEFT_IN_ATARI);
  await button(page, "Solis atpakaļ").click();
  await suggest(page);
  await expect(page.getByText("Dators domā ar KataGo tīklu.")).toBeVisible();
  await expect(point(page, "C4")).toHaveAttribute("data-candidate", "0.0");
  await expect(point(page, "G7")).toHaveAccessibleName(/balto teritorija/);
  await expectAccessible(page);

  await play(page, "C4");
  await expect(point(page, "C4")).not.toHaveAttribute("data-candidate");
});

test("a suggested line is stepped through and kept", async ({ page }) => {
  await openRecord(page, "(;SZ[9]RU[Chinese]RE[B+R];B[ee];W[cc])");
  await suggest(page);
  await expect(page.getByText("Dators domā ar KataGo tīklu.")).toBeVisible();
  await play(page, "G3");
  const best = page.getByRole("button", { name: /labākais$/ }).first();
  await best.click();
  await expect(status(page)).toContainText("Ieteiktais turpinājums");
  const whole = await status(page).innerText();
  await button(page, "Turpinājumā atpakaļ").click();
  await expect(status(page)).not.toHaveText(whole, { useInnerText: true });
  await button(page, "Paturēt kā variantu").click();
  await expect(status(page)).toContainText("Variants ir pievienots");

  await page.reload();
  await expect(candidates(page).first()).toBeVisible();
  const before = await stones(page).count();
  await button(page, "Solis uz priekšu").click();
  await expect(stones(page)).not.toHaveCount(before);
  await button(page, "Rediģēt").click();
  await expect(field(page, "Datora ieteikumi")).toBeChecked();
  await expect(candidates(page).first()).toBeVisible();
});

test("a review answers what would follow another move", async ({ page }) => {
  await openRecord(page, LEFT_IN_ATARI);
  await analyse(page);
  await suggest(page);
  await play(page, "A1");
  await expect(status(page)).toContainText("Ja spēlētu tā");
  await expect(candidates(page).first()).toBeVisible();
  await button(page, "Solis atpakaļ").click();
  await expect(point(page, "A1")).not.toHaveAttribute("data-stone");
});

test("a game with a friend has no suggestions", async ({ page }) => {
  await openRecord(page, LEFT_IN_ATARI);
  await suggest(page);
  await button(page, "Jauna spēle").click();
  await inviteFriend(page, "./#/go");
  await play(page, "D4");
  await expect(field(page, "Datora ieteikumi")).toHaveCount(0);
  await expect(candidates(page)).toHaveCount(0);
});
