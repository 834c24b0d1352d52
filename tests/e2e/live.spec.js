// Live games between browser profiles, through the real relay under Wrangler.

import { startLive } from "./support/live.js";
import { alert, button, copyLink, expectBoard, expectResult, inviteFriend, play, point, status, stones } from "./support/play.js";
import { expect, test } from "./support/test.js";

// One pair of servers for all, and some tests stop the relay.
test.describe.configure({ mode: "default" });

let live;
test.beforeAll(async () => (live = await startLive()));
test.afterAll(() => live.stop());

const SMALL_GO = { rules: "Japāņu", Kolonnas: 5, Rindas: 3 };
const CONNECTION_FAULTS = /WebSocket|Failed to load/;

async function table(newDevice, address, values) {
  const [host, guest] = [await newDevice({ baseURL: live.url }), await newDevice({ baseURL: live.url })];
  await inviteFriend(host, address, values);
  const invitation = await copyLink(host, "Uzaicināt draugu");
  await guest.goto(invitation);
  for (const page of [host, guest]) await expectContact(page, "Draugs ir šeit");
  return { host, guest, invitation };
}

const expectContact = (page, words) => expect(page.getByText(words)).toBeVisible({ timeout: 40_000 });

async function takeTurns(pages, moves) {
  for (const [index, move] of moves.split(" ").entries()) {
    await expect(status(pages[index % 2])).toContainText("Tavs gājiens");
    await play(pages[index % 2], move);
  }
}

test("a whole game of Go with an undo, a disputed count and a rematch", async ({ newDevice }) => {
  const { host, guest } = await table(newDevice, "./#/go", SMALL_GO);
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

test("two rounds of tic-tac-toe, of which the relay sees only ciphertext", async ({ newDevice }) => {
  const { host, guest, invitation } = await table(newDevice, "./");
  const traffic = [];
  host.on("websocket", (socket) => {
    traffic.push(socket.url());
    socket.on("framesent", ({ payload }) => traffic.push(payload));
  });
  await host.reload();
  await takeTurns([host, guest], "A1 A2 B1 B2 C1");
  await expectResult(guest, "x");
  await Promise.all([host, guest].map((page) => button(page, "Turpināt").click({ timeout: 2000 }).catch(() => {})));
  await takeTurns([guest, host], "B2 C3");
  await expectBoard(guest, "..X .O. ...");

  const posts = traffic.filter((frame) => frame.includes('"post"')).map((frame) => JSON.parse(frame).data);
  const start = invitation.split("#/s/")[1].slice(0, 8);
  expect(posts.length).toBeGreaterThanOrEqual(4);
  expect([...traffic, ...posts.map((data) => Buffer.from(data, "base64url").toString())].join()).not.toContain(start);
});

test("a third device watches and cannot move", async ({ newDevice }) => {
  const { host, guest, invitation } = await table(newDevice, "./");
  const third = await newDevice({ baseURL: live.url });
  await third.goto(invitation);
  await expectContact(third, "tikai skaties");
  await takeTurns([host], "A1");
  await expect(stones(third)).toHaveCount(1);
  await play(third, "C3");
  await expect(alert(third)).toContainText("tikai skaties");
  await takeTurns([guest], "B2");
  await expectBoard(third, "... .O. X..");
});

test("leaving, going offline and restarting the relay lose no move", async ({ newDevice, faults }) => {
  faults.allow(CONNECTION_FAULTS);
  const { host, guest } = await table(newDevice, "./#/go", SMALL_GO);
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

test("a move and a resignation at the same moment end alike on both devices", async ({ newDevice, faults }) => {
  faults.allow(CONNECTION_FAULTS);
  const { host, guest } = await table(newDevice, "./#/go", SMALL_GO);
  const setOffline = (isOffline) => Promise.all([host, guest].map((page) => page.context().setOffline(isOffline)));
  await setOffline(true);
  await point(host, "C2").click();
  await button(guest, "Padoties").click();
  await button(guest, "Jā, padoties").click();
  await setOffline(false);
  for (const page of [host, guest]) await expectResult(page, "B+R");
});

test("a pause shows on both clocks, and the device whose time runs out says so", async ({ newDevice }) => {
  const { host, guest } = await table(newDevice, "./#/go", { ...SMALL_GO, Pulkstenis: "1 min + 2 s par gājienu (Fišera)" });
  await takeTurns([host], "A1");
  await button(host, "Apturēt pulksteni").click();
  await button(guest, "Palaist pulksteni").click();
  await expect(status(host)).toContainText("Drauga gājiens");
  await guest.clock.setSystemTime(Date.now() + 90_000);
  await guest.reload();
  await expectResult(host, "B+T");
});
