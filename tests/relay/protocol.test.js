// The protocol, through the real local servers.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { LIMITS } from "../../relay/protocol.ts";
import { startLive } from "../e2e/support/live.js";
import { Client, randomId, standInSite } from "./client.js";
import { admit, knock, message, presence, refused, sha256, welcome } from "./frames.js";

const live = await startLive(standInSite());
after(() => live.stop());

const enter = (room, seat, token, options) => Client.join(live.url, room, seat, token, options);

/** The status with which a WebSocket's handshake is answered. */
function handshake(room, headers) {
  const upgrade = { Connection: "Upgrade", Upgrade: "websocket", "Sec-WebSocket-Version": 13, "Sec-WebSocket-Key": btoa("0123456789abcdef") };
  return new Promise((resolve, reject) => {
    const answered = (response) => {
      resolve(response.statusCode);
      response.socket.destroy();
    };
    const request = get(`${live.url}relay/room/${room}`, { headers: { ...upgrade, ...headers }, agent: false });
    request.on("response", answered).on("upgrade", answered).on("error", reject);
  });
}

test("the status is on, and is never stored", async () => {
  const response = await fetch(`${live.url}relay/status`);
  assert.equal(response.status, 200);
  assert.equal(response.headers.get("Content-Type"), "text/plain");
  assert.equal(response.headers.get("Cache-Control"), "no-store");
  assert.equal(await response.text(), "on");
});

test("the site keeps its headers", async () => {
  const { headers } = await fetch(live.url);
  const [, policy] = readFileSync("public/_headers", "utf8").match(/Content-Security-Policy: (.*)/);
  assert.equal(headers.get("Content-Security-Policy"), policy);
  assert.equal(headers.get("Access-Control-Allow-Origin"), null);
});

test("a deployment sends only the relay's paths to the Functions", () => {
  const routes = join(live.state, "_routes.json");
  const build = ["pages", "functions", "build", "--outdir", join(live.state, "functions"), "--output-routes-path", routes];
  execFileSync("npx", ["wrangler", ...build, "--cwd", "relay/pages"]);
  assert.deepEqual(JSON.parse(readFileSync(routes)).include.sort(), ["/relay/room/*", "/relay/status"]);
});

test("a room opens only by a proper name, as a WebSocket, to the site's own origin", async () => {
  assert.equal(await handshake(randomId(), { Origin: new URL(live.url).origin }), 101);
  for (const Origin of ["https://other.example", "http://127.0.0.1", "null"]) {
    assert.equal(await handshake(randomId(), { Origin }), 403, Origin);
  }
  for (const room of ["a".repeat(31), "a".repeat(33), "A".repeat(32)]) assert.equal(await handshake(room), 404, room);
  assert.equal((await fetch(`${live.url}relay/room/${randomId()}`)).status, 426);
});

test("two players take the seats and see each other come and go", async () => {
  const room = randomId();
  const first = await enter(room, 1);
  assert.deepEqual(first.welcome, welcome(1));
  assert.deepEqual(await first.next(), presence(false, true));

  const second = await enter(room, 0);
  assert.deepEqual(second.welcome, welcome(0));
  for (const player of [first, second]) assert.deepEqual(await player.next(), presence(true, true));

  first.close();
  assert.equal((await first.next()).type, "closed");
  assert.deepEqual(await second.next(), presence(true, false));
});

test("a post reaches all who said hello in its room, and nobody else", async () => {
  const room = randomId();
  const members = [await enter(room, 0), await enter(room, 1), await enter(room, 1)];
  const outsiders = [await Client.open(live.url, room), await enter(randomId(), 0)];
  members[1].post("move");
  for (const member of members) assert.deepEqual(await member.nextNews(), message(1, "move"));
  for (const outsider of outsiders) {
    outsider.sendRaw("ping");
    assert.deepEqual(await outsider.nextNews(), { type: "pong" });
  }
});

test("a post may follow the hello without waiting", async () => {
  const player = await Client.open(live.url, randomId());
  player.send({ type: "hello", token: randomId(), seat: 0 });
  player.post("move");
  assert.deepEqual(await player.next(), welcome(0));
  assert.deepEqual(await player.nextNews(), message(0, "move"));
});

test("of those who ask for a seat at the same moment, one gets it", async () => {
  const room = randomId();
  const clients = await Promise.all(Array.from({ length: 6 }, () => enter(room, 0)));
  assert.equal(clients.filter((client) => client.welcome.seat === 0).length, 1);
});

test("a seat stays with its token, and a stranger watches", async () => {
  const room = randomId();
  const player = await enter(room, 0);
  for (const data of ["old", "new"]) {
    player.post(data);
    await player.nextNews();
  }
  player.close();

  const stranger = await enter(room, 0);
  assert.deepEqual(stranger.welcome, welcome(null, ["new", null]));
  stranger.post("forged");
  assert.deepEqual(await stranger.nextNews(), refused("not-seated"));
  assert.deepEqual((await enter(room, 0, player.token)).welcome, welcome(0, ["new", null]));
});

test("of the visitors in a free seat, the first to post takes it", async () => {
  const room = randomId();
  const watcher = await enter(room, 1, randomId(), { watch: true });
  assert.deepEqual([watcher.welcome, await watcher.next()], [welcome(null), presence(false, false)]);
  const visit = () => enter(room, 1, randomId(), { hold: false });
  const [quick, slow] = [await visit(), await visit()];
  assert.deepEqual([quick.welcome, slow.welcome, await slow.next()], [welcome(1), welcome(1), presence(false, true)]);

  quick.post("move");
  assert.deepEqual(await quick.nextNews(), message(1, "move"));
  for (const frame of [welcome(null, [null, "move"]), presence(false, true), message(1, "move")]) assert.deepEqual(await slow.next(), frame);
  slow.post("late");
  assert.deepEqual(await slow.next(), refused("not-seated"));
});

test("a player with a new token knocks, and the opponent gives them their seat back", async () => {
  const room = randomId();
  const [opponent, lost] = [await enter(room, 0), await enter(room, 1)];
  lost.post("move");
  for (const player of [opponent, lost]) await player.nextNews();

  const returned = await enter(room, 1);
  returned.send(knock("it-is-me"));
  for (const player of [opponent, lost]) assert.deepEqual(await player.nextNews(), knock("it-is-me"));
  opponent.send(admit(returned.token));
  assert.deepEqual(await returned.nextNews(), welcome(1, [null, "move"]));
  assert.deepEqual(await lost.nextNews(), welcome(null, [null, "move"]));
  returned.post("next");
  assert.deepEqual(await opponent.nextNews(), message(1, "next"));
});

test("a knock reaches the sender's other tab, and not the sender", async () => {
  const room = randomId();
  const player = await enter(room, 0);
  const tab = await enter(room, 0, player.token);
  player.send(knock("hello"));
  player.post("move");
  assert.deepEqual(await tab.nextNews(), knock("hello"));
  assert.deepEqual(await player.nextNews(), message(0, "move"));
});

test("a bad frame is refused and changes nothing", async () => {
  const room = randomId();
  const player = await enter(room, 0);
  const largest = "a".repeat(LIMITS.frameBytes - JSON.stringify({ type: "post", data: "" }).length);
  player.post(largest);
  assert.deepEqual(await player.nextNews(), message(0, largest));

  for (const data of [`${largest}a`, "a".repeat(2_000_000)]) {
    player.post(data);
    assert.deepEqual(await player.next(), refused("too-large"));
  }
  for (const raw of ["", "{", new Uint8Array(4), JSON.stringify({ type: "hello", token: randomId(), seat: 1 })]) {
    player.sendRaw(raw);
    assert.deepEqual(await player.next(), refused("malformed"));
  }
  assert.deepEqual((await enter(room, 1)).welcome, welcome(1, [largest, null]));
});

test("a flood is refused after the burst", async () => {
  const player = await enter(randomId(), 0);
  const sent = 2 * LIMITS.burstFrames;
  for (let count = 0; count < sent; count++) player.post("same");
  const answers = [];
  while (answers.length < sent) answers.push(await player.nextNews());
  assert.ok(answers.findIndex(({ reason }) => reason === "too-fast") >= LIMITS.burstFrames - 1);
});

test("watchers and idle sockets cannot keep a player out", async () => {
  const room = randomId();
  const player = await enter(room, 0);
  const watchers = [];
  while (watchers.length < LIMITS.connections - 1) watchers.push(await enter(room, 0));
  assert.deepEqual((await enter(room, 0)).welcome, refused("room-full"));
  const idlers = [];
  while (idlers.length < LIMITS.newcomers) idlers.push(await Client.open(live.url, room));

  const opponent = await enter(room, 1);
  assert.deepEqual(opponent.welcome, welcome(1));
  for (const client of [idlers[0], watchers.at(-1)]) assert.deepEqual(await client.nextNews(), refused("room-full"));
  assert.deepEqual(await watchers.at(-1).next(), { type: "closed", code: 1013 });
  opponent.post("move");
  assert.deepEqual(await player.nextNews(), message(1, "move"));
});

test("a seat is still held, and still asked for, after its room has hibernated", async () => {
  const room = randomId();
  const [player, opponent, waiting] = [await enter(room, 0), await enter(room, 1), await enter(room, 1)];
  // The runtime drops an object from memory after ten idle seconds.
  await sleep(11_000);
  player.send(knock("awake"));
  player.post("move");
  assert.deepEqual(await opponent.nextNews(), knock("awake"));
  for (const member of [player, opponent, waiting]) assert.deepEqual(await member.nextNews(), message(0, "move"));
  player.send(admit(waiting.token));
  assert.deepEqual(await waiting.nextNews(), welcome(1, ["move", null]));
});

test("a restart drops the connections, and keeps the seats and their data but no token, visitor or knock", async () => {
  const room = randomId();
  const player = await enter(room, 0);
  player.post("before-the-restart");
  await player.nextNews();
  const visitor = await enter(room, 1, randomId(), { hold: false });
  visitor.send(knock("a-passing-knock"));
  await player.nextNews();

  await live.stopRelay();
  assert.equal((await player.nextNews()).type, "closed");
  assert.equal(await handshake(room), 503);
  assert.equal((await fetch(live.url)).status, 200);

  const files = readdirSync(live.state, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const isStored = (text) => files.some((file) => readFileSync(join(file.parentPath, file.name)).includes(text));
  assert.ok(isStored("before-the-restart"));
  assert.ok(isStored(sha256(player.token)));
  for (const text of [player.token, sha256(visitor.token), "a-passing-knock"]) assert.ok(!isStored(text), text);

  await live.startRelay();
  assert.deepEqual((await enter(room, 0)).welcome, welcome(null, ["before-the-restart", null]));
  assert.deepEqual((await enter(room, 0, player.token)).welcome, welcome(0, ["before-the-restart", null]));
});
