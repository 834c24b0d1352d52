// Friends who change browsers, pass links around and go missing, through the real relay under Wrangler.

import { CONNECTION_FAULTS, FISCHER, SMALL_GO, expectContact, setHidden, table, takeTurns } from "./support/friends.js";
import { startLive } from "./support/live.js";
import { alert, button, copyLink, expectBoard, expectResult, followMenu, play, savedGames, status, stones } from "./support/play.js";
import { test as base, expect, expectAccessible } from "./support/test.js";

const test = base.extend({ open: ({ newDevice }, use) => use(() => newDevice({ baseURL: live.url })) });
test.describe.configure({ mode: "default" });

let live;
test.beforeAll(async () => (live = await startLive()));
test.afterAll(() => live.stop());

async function visit(open, link) {
  const page = await open();
  await page.goto(link);
  return page;
}

test("an invitation opened in a messenger takes nothing, and the friend plays in their own browser", async ({ open }) => {
  const { host, guest: messenger, invitation } = await table(open, "./");
  const browser = await visit(open, invitation);
  await takeTurns([host, browser], "A1 B2 C1");
  await expectContact(messenger, "tikai skaties");
  await expectBoard(messenger, "... .O. X.X");
  await expect(browser.getByText("tu", { exact: true })).toHaveCount(1);
  await expect(messenger.getByText("tu", { exact: true })).toHaveCount(0);
  await takeTurns([browser], "B1");
  await play(messenger, "C3");
  await expect(alert(messenger)).toContainText("tikai skaties");
  await expectBoard(host, "... .O. XOX");
});

test("a player goes on by the address bar or by the button, and alternates", async ({ open }) => {
  const { host, guest } = await table(open, "./#/go", SMALL_GO);
  await takeTurns([host, guest], "A1 B1 C1");
  await expect(stones(guest)).toHaveCount(3);
  const second = await visit(open, guest.url());
  await takeTurns([second, host], "D1 E1");
  await takeTurns([guest], "A3");
  const laptop = await visit(open, await copyLink(host, "Turpināt citā ierīcē"));
  await expectAccessible(host);
  await takeTurns([laptop, second], "B3 C3");
  await takeTurns([host], "D3");
  await guest.reload();
  for (const page of [host, laptop, guest, second]) await expectBoard(page, "OXOX. ..... XOXOX");
});

test("the old invitation gets the seat back when the opponent agrees", async ({ open }) => {
  const { host, guest, invitation } = await table(open, "./#/go", SMALL_GO);
  await takeTurns([host, guest], "A1 B1 C1");
  await guest.close();
  const phone = await visit(open, invitation);
  const ask = phone.getByRole("button", { name: /Baltie$/ });
  await ask.click();
  await expect(status(host)).toContainText("citā pārlūkā");
  await expectAccessible(host);
  await button(host, "Noraidīt").click();
  await ask.click();
  await button(host, "Piekrist").click();
  await takeTurns([phone, host], "D1 E1");
  await expectBoard(phone, "..... ..... XOXOX");
});

test("a shared link watches, also after a rematch", async ({ open }) => {
  const { host, guest } = await table(open, "./#/go", SMALL_GO);
  await takeTurns([host, guest], "A1 B1");
  const link = await copyLink(host);
  await button(guest, "Padoties").click();
  await button(guest, "Jā, padoties").click();
  for (const page of [host, guest]) await button(page, "Turpināt").click();
  await takeTurns([guest, host], "C2 D2");
  const watcher = await visit(open, link);
  await expectBoard(watcher, "..... ..XO. .....");
  await play(watcher, "A1");
  await expect(alert(watcher)).toContainText("tikai skaties");
});

test("a deleted game keeps its seat", async ({ open }) => {
  const { host, guest, invitation } = await table(open, "./");
  await takeTurns([host, guest], "A1 B2 C1");
  await followMenu(guest, "Manas spēles");
  await savedGames(guest).getByRole("button", { name: /^Dzēst/ }).click();
  await guest.goto(invitation);
  await takeTurns([guest], "B1");
  await expectBoard(host, "... .O. XOX");
});

test("after the grace the waiting player claims the win from a friend who is gone", async ({ open }) => {
  const { host, guest } = await table(open, "./#/go", { ...SMALL_GO, ...FISCHER });
  await takeTurns([host, guest], "A1 B1 C1");
  await guest.goto("about:blank");
  await expectContact(host, "2 min");
  await host.clock.setSystemTime(Date.now() + 121_000);
  await setHidden(host, false);
  await button(host, "Pieprasīt uzvaru").click();
  await expectResult(host, "B+T");
  await guest.goto("./#/go");
  await expectResult(guest, "B+T");
});

test("a background tab says in its title and on the app's badge that it is your turn", async ({ open }) => {
  const { host, guest } = await table(open, "./");
  await takeTurns([host], "A1");
  await host.evaluate(() => (navigator.setAppBadge = async () => (globalThis.hasBadge = true)));
  await setHidden(host, true);
  await takeTurns([guest], "B2");
  await expect(host).toHaveTitle(/Tavs gājiens/);
  expect(await host.evaluate(() => globalThis.hasBadge)).toBe(true);
  await setHidden(host, false);
  await play(host, "C3");
  await expect(host).not.toHaveTitle(/Tavs gājiens/);
});

test("a phone that is unlocked connects anew, though its old socket never closed", async ({ open, faults }) => {
  faults.allow(CONNECTION_FAULTS);
  const { host, guest } = await table(open, "./");
  const sockets = [];
  await guest.routeWebSocket(/relay/, (socket) => {
    const [server, link] = [socket.connectToServer(), { isDead: false }];
    server.onMessage((message) => link.isDead || socket.send(message));
    sockets.push(link);
  });
  await guest.reload();
  await takeTurns([host, guest], "A1 B2");
  await setHidden(guest, true);
  sockets[0].isDead = true;
  await takeTurns([host], "C1");
  await setHidden(guest, false);
  // Well before the heartbeat would notice.
  await expect(stones(guest)).toHaveCount(3, { timeout: 10_000 });
  expect(sockets).toHaveLength(2);
});
