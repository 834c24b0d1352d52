// Playing a friend by links, on a host without a relay.

import jsQR from "jsqr";
import {
  PHONE, alert, button, copyLink, expectBoard, expectResult, field, followMenu, inviteFriend, play, point, savedGames, square, startGo, status,
} from "./support/play.js";
import { expect, expectAccessible, test } from "./support/test.js";

test.use({ serviceWorkers: "allow" });

async function send(from, to) {
  await to.goto(await copyLink(from, /^Nosūtīt/));
}

/** What a camera would read in the QR code on the page. */
async function scan(page) {
  const { side, pixels } = await page.getByRole("img", { name: "QR kods" }).evaluate((svg) => {
    const { x, width } = svg.viewBox.baseVal;
    const side = 4 * width;
    const canvas = new OffscreenCanvas(side, side).getContext("2d");
    canvas.fillStyle = "white";
    canvas.fillRect(0, 0, side, side);
    canvas.fillStyle = "black";
    canvas.setTransform(4, 0, 0, 4, -4 * x, -4 * x);
    canvas.fill(new Path2D(svg.querySelector("path").getAttribute("d")));
    return { side, pixels: [...canvas.getImageData(0, 0, side, side).data] };
  });
  return jsQR(Uint8ClampedArray.from(pixels), side, side).data;
}

test("a round of tic-tac-toe goes back and forth, and nobody moves for the other", async ({ newDevice }) => {
  const [host, guest] = [await newDevice({ viewport: PHONE.viewport }), await newDevice()];
  await inviteFriend(host, "./");
  await expect(host.getByText("nav tiešsaistes spēles")).toBeVisible();
  await play(host, "A1 C3");
  await expect(alert(host)).toContainText("drauga gājiens");
  await expect(button(host, "Nosūtīt gājienu")).toBeInViewport({ ratio: 0.9 });
  await expectAccessible(host);
  await send(host, guest);
  await expect(status(guest)).toContainText("Tu spēlē ar O");
  for (const [mover, other, name] of [[guest, host, "A2"], [host, guest, "B1"], [guest, host, "B2"], [host, guest, "C1"]]) {
    await expect(status(mover)).toContainText("Tavs gājiens");
    await play(mover, name);
    await send(mover, other);
  }
  await expectResult(guest, "x");
});

test("a friend joins by QR code or a pasted link, and the list says whose turn it is", async ({ newDevice }) => {
  const [host, guest] = [await newDevice(), await newDevice()];
  await inviteFriend(host, "./#/go", square(5));
  await play(host, "C3");
  await host.getByText("Rādīt QR kodu").click();
  await guest.goto(await scan(host));
  await play(guest, "B2");
  await followMenu(host, "Manas spēles");
  await field(host, "Ielīmē drauga saiti").fill(`Tavs gājiens: ${await copyLink(guest, "Nosūtīt gājienu")} !`);
  await button(host, "Atvērt saiti").click();
  await expectBoard(host, "..... ..... ..X.. .O... .....");
  await followMenu(host, "Manas spēles");
  await expect(savedGames(host)).toContainText(["Tavs gājiens"]);
});

test("resigning asks first, and gives up one's own side", async ({ newDevice }) => {
  const host = await newDevice();
  await inviteFriend(host, "./#/go");
  await play(host, "E5");
  await button(host, "Padoties").click();
  await expectAccessible(host);
  await button(host, "Atcelt").click();
  await expect(status(host)).toContainText("Drauga gājiens");
  await button(host, "Padoties").click();
  await button(host, "Jā, padoties").click();
  await expectResult(host, "W+R");
  await expect(button(host, "Nosūtīt rezultātu")).toBeVisible();
});

test("where copying fails, the link comes into view", async ({ newDevice }) => {
  const host = await newDevice({ viewport: PHONE.viewport });
  await inviteFriend(host, "./#/go");
  await host.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("denied"))));
  await play(host, "E5");
  await button(host, "Nosūtīt gājienu").click();
  await expect(host.getByRole("textbox")).toBeInViewport();
  await expect(host.getByRole("textbox")).toHaveValue(/#\/s\//);
});

test("a browser that cannot download copies the file, and says so", async ({ newDevice }) => {
  const page = await newDevice({ userAgent: "Mozilla/5.0 (Linux; Android 14; Pixel 8; wv) AppleWebKit/537.36 Version/4.0 Chrome/126.0 Mobile" });
  await startGo(page);
  await play(page, "E5");
  await button(page, "Saglabāt SGF").click();
  await expect(status(page)).toContainText("nokopēts");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(";B[ee]");
});

test("nothing is asked of the relay until a friend is to be played", async ({ page, context }) => {
  const asked = [];
  context.on("request", (request) => request.url().includes("/relay") && asked.push(request.url()));
  await startGo(page);
  await point(page, "E5").click();
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  expect(asked).toEqual([]);
  await button(page, "Jauna spēle").click();
  await inviteFriend(page, "./#/go");
  await expect.poll(() => asked.length).toBeGreaterThan(0);
});
