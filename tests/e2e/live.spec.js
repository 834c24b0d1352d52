// Live games between browser profiles, through the real relay under Wrangler.

import { CONNECTION_FAULTS, FISCHER, SMALL_GO, expectContact, table, takeTurns } from "./support/friends.js";
import { startLive } from "./support/live.js";
import { button, copyLink, expectBoard, expectResult, play, point, status, stones } from "./support/play.js";
import { test as base, expect } from "./support/test.js";

const test = base.extend({ open: ({ newDevice }, use) => use(() => newDevice({ baseURL: live.url })) });

// One pair of servers for all, and some tests stop the relay.
test.describe.configure({ mode: "default" });

let live;
test.beforeAll(async () => (live = await startLive()));
test.afterAll(() => live.stop());

test("a whole game of Go with an undo, a disputed count and a rematch", async ({ open }) => {
  const { host, guest } = await table(open, "./#/go", SMALL_GO);
  await takeTurns([host, guest], "E3");
  await button(host, "Atsaukt gājienu").click();
  await button(guest, "Piekrist").click();
  await expect(stones(host)).toHaveCount(0);

  await takeTurns([host, guest], "B1 D1 B2 D2 B3 D3 pass A1 pass pass");
  await button(guest, "Atsākt spēli").click();
  await expect(status(host)).toContainText("Draugs grib atsākt");
  await button(host, "Atsākt spēli").click();
  await takeTurns([host, guest], "pass pass");
  await button(host, "Apstiprināt rezultātu").click();
  await expect(status(guest)).toContainText("Draugs apstiprināja");
  await expect(button(host, "Turpināt")).toHaveCount(0);
  await button(guest, "Apstiprināt rezultātu").click();
  await expect(button(host, "Turpināt")).toBeVisible();
  await expectResult(guest, await host.locator("[data-result]").getAttribute("data-result"));

  await button(guest, "Turpināt").click();
  await expect(status(host)).toContainText("nākamo spēli");
  await button(host, "Turpināt").click();
  await takeTurns([guest, host], "C2 D2");
  await expectBoard(guest, "..... ..XO. .....");
});

test("two rounds of tic-tac-toe, of which the relay sees only ciphertext", async ({ open }) => {
  const { host, guest, invitation } = await table(open, "./");
  const traffic = [];
  host.on("websocket", (socket) => {
    traffic.push(socket.url());
    socket.on("framesent", ({ payload }) => traffic.push(payload));
  });
  await host.reload();
  await takeTurns([host, guest], "A1 A2 B1 B2 C1");
  await expectResult(guest, "x");
  await button(host, "Turpināt").click();
  await expect(status(guest)).toContainText("Draugs sāka nākamo");
  await expectResult(guest, "x");
  await button(guest, "Turpināt").click();
  await takeTurns([guest, host], "B2 C3");
  await expectBoard(guest, "..X .O. ...");

  const posts = traffic.filter((frame) => frame.includes('"post"')).map((frame) => JSON.parse(frame).data);
  const start = invitation.split("#/s/")[1].slice(0, 8);
  expect(posts.length).toBeGreaterThanOrEqual(4);
  expect([...traffic, ...posts.map((data) => Buffer.from(data, "base64url").toString())].join()).not.toContain(start);
});

test("a count that the friend has changed shows which stones, and what it was", async ({ open }) => {
  const { host, guest } = await table(open, "./#/go", SMALL_GO);
  await takeTurns([host, guest], "B1 D1 B2 D2 B3 D3 pass A1 pass pass");
  const result = await host.locator("[data-result]").getAttribute("data-result");
  await expectResult(guest, result);
  await play(guest, "D2");
  await button(guest, "Apstiprināt rezultātu").click();
  await expect(status(host)).toContainText(`Tev bija ${result}`);
  await expect(button(host, "Turpināt")).toHaveCount(0);
});

test("leaving, going offline and restarting the relay lose no move", async ({ open, faults }) => {
  faults.allow(CONNECTION_FAULTS);
  const { host, guest } = await table(open, "./#/go", SMALL_GO);
  await guest.goto("about:blank");
  await expectContact(host, "Drauga pašlaik šeit nav");
  await play(host, "A1");
  await guest.goto("./#/go");
  await expect(stones(guest)).toHaveCount(1);

  await guest.context().setOffline(true);
  await expectContact(guest, "savienojuma pašlaik nav");
  await play(guest, "B1");
  await guest.context().setOffline(false);
  await expect(stones(host)).toHaveCount(2);

  await live.stopRelay();
  await expectContact(host, "savienojuma pašlaik nav");
  await play(host, "C1");
  await guest.goto(await copyLink(host, "Nosūtīt gājienu"));
  await takeTurns([guest], "D1");
  await live.startRelay();
  await expectContact(host, "Draugs ir šeit");
  for (const page of [host, guest]) await expectBoard(page, "..... ..... XOXO.");
});

test("a move and a resignation at the same moment end alike on both devices", async ({ open, faults }) => {
  // The game ends offline, where the panel of suggestions that a result asks for cannot come.
  faults.allow(CONNECTION_FAULTS, /Failed to fetch\n.*loader\.js/);
  const { host, guest } = await table(open, "./#/go", SMALL_GO);
  const setOffline = (isOffline) => Promise.all([host, guest].map((page) => page.context().setOffline(isOffline)));
  await setOffline(true);
  await point(host, "C2").click();
  await button(guest, "Padoties").click();
  await button(guest, "Jā, padoties").click();
  await setOffline(false);
  for (const page of [host, guest]) await expectResult(page, "B+R");
});

test("a pause shows on both clocks, and the device whose time runs out says so", async ({ open }) => {
  const { host, guest } = await table(open, "./#/go", { ...SMALL_GO, ...FISCHER });
  await takeTurns([host, guest], "A1 B1 C1");
  await button(host, "Apturēt pulksteni").click();
  await button(guest, "Palaist pulksteni").click();
  await expect(status(host)).toContainText("Drauga gājiens");
  await guest.clock.setSystemTime(Date.now() + 90_000);
  await guest.reload();
  await expectResult(host, "B+T");
});
