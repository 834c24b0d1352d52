// The room's rules, on injected time and with no server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LIMITS, parseFrame } from "../../relay/protocol.ts";
import { ANNA, DAY, FakeHost, JANIS, STRANGER } from "./fake-host.js";

test("anything but a proper frame is malformed", () => {
  const hellos = [{}, { token: ANNA, seat: 2 }, { token: ANNA, seat: "0" }, { token: "A".repeat(32), seat: 0 }, { token: [ANNA], seat: 0 }];
  const frames = [
    ...[null, 1, "post", [], { type: "chat" }],
    ...hellos.map((fields) => ({ type: "hello", ...fields })),
    ...[{ hold: 0 }, { hold: null }, { watch: "true" }].map((fields) => ({ type: "hello", token: ANNA, seat: 0, ...fields })),
    { type: "hello", watch: true },
    ...[undefined, 1, "", "a b", "a+b/", "ā", "a\n"].flatMap((data) => [{ type: "post", data }, { type: "knock", data }]),
    ...[undefined, "", "a".repeat(15), "a".repeat(17), "A".repeat(16), ["a".repeat(16)]].map((holder) => ({ type: "admit", holder })),
  ];
  for (const text of frames.map((frame) => JSON.stringify(frame))) assert.equal(parseFrame(text), "malformed", text);
});

test("a frame's size is counted in bytes", () => {
  assert.equal(parseFrame("ā".repeat(LIMITS.frameBytes / 2 + 1)), "too-large");
});

test("a room is erased 30 days after its last post, whoever watches", async () => {
  const host = new FakeHost();
  const anna = await host.join(0, ANNA);
  await host.wait(20 * DAY);
  await anna.post("move");
  anna.close("left");
  await host.wait(30 * DAY - 1);
  const watcher = await host.join(0, STRANGER);
  assert.deepEqual(watcher.last("welcome").messages, ["move", null]);

  await host.wait(1);
  assert.deepEqual([host.records.size, host.alarmAt, watcher.closed], [0, Infinity, "expired"]);
});

test("a player who returns, or stays connected, keeps the room", async () => {
  const host = new FakeHost();
  (await host.join(0, ANNA)).close("left");
  await host.wait(29 * DAY);
  (await host.join(0, ANNA)).close("left");
  await host.wait(29 * DAY);
  assert.equal(host.records.size, 1);

  const anna = await host.join(0, ANNA);
  await host.wait(29 * DAY);
  anna.pingAt = host.now();
  await host.wait(29 * DAY);
  assert.equal(host.records.size, 1);
});

test("an expired room starts afresh, and expires again", async () => {
  const host = new FakeHost();
  await host.join(0, ANNA);
  await host.wait(30 * DAY);
  assert.equal((await host.join(0, JANIS)).last("welcome").seat, 0);
  await host.wait(30 * DAY);
  assert.equal(host.records.size, 0);
});

test("a post or a player's hello writes one row, and a repeat or a watcher none", async () => {
  const host = new FakeHost();
  const anna = await host.join(0, ANNA);
  assert.equal(host.rowsWritten, 2);
  await anna.post("move");
  await anna.post("move");
  await host.join(0, STRANGER);
  assert.equal(host.rowsWritten, 3);
  assert.equal(anna.frames.filter(({ type }) => type === "message").length, 2);
  await host.join(0, ANNA);
  assert.equal(host.rowsWritten, 4);
});

test("a seat is absent after a silent minute, and present again after a ping", async () => {
  const host = new FakeHost();
  const [anna, janis] = [await host.join(0, ANNA), await host.join(1, JANIS)];
  const presentAfter = async (ms) => {
    await host.wait(ms);
    await anna.post("move");
    return anna.last("presence").present;
  };
  assert.deepEqual(await presentAfter(60_000), [true, true]);
  assert.deepEqual(await presentAfter(1), [true, false]);
  janis.pingAt = host.now();
  assert.deepEqual(await presentAfter(1), [true, true]);
});

test("a seat is present until its last tab closes", async () => {
  const host = new FakeHost();
  const janis = await host.join(1, JANIS);
  const seen = [];
  for (const tab of await host.joinMany(2, 0, ANNA)) {
    tab.close("left");
    host.room.announcePresence();
    seen.push(janis.last("presence").present[0]);
  }
  assert.deepEqual(seen, [true, false]);
});

test("a connection may send a burst, and then five frames a second", async () => {
  const host = new FakeHost();
  const anna = await host.join(0, ANNA);
  const acceptedAfter = async (ms) => {
    await host.wait(ms);
    anna.frames.length = 0;
    for (let count = 1; count <= 500; count++) await anna.post(String(count));
    assert.equal(anna.last("refused").reason, "too-fast");
    assert.equal(host.load(0).data, anna.last("message").data);
    return Number(anna.last("message").data);
  };
  assert.equal(await acceptedAfter(DAY), 400);
  assert.equal(await acceptedAfter(2000), 10);
});

test("one player's tabs cannot keep the other out, nor push the other out", async () => {
  const host = new FakeHost();
  const tabs = await host.joinMany(LIMITS.connections, 0, ANNA);
  const janis = await host.join(1, JANIS);
  assert.equal(tabs[0].closed, "room-full");
  await host.joinMany(LIMITS.connections, 0, ANNA);
  assert.deepEqual([janis.last("welcome").seat, janis.closed], [1, undefined]);
  assert.equal(host.connections().length, LIMITS.connections);
});

test("a watcher enters a full room only in place of a silent connection", async () => {
  const host = new FakeHost();
  const [silent, ...others] = await host.joinMany(LIMITS.connections, 0, ANNA);
  assert.equal((await host.join(0, STRANGER)).closed, "room-full");
  await host.wait(LIMITS.silenceMs + 1);
  for (const other of others) other.pingAt = host.now();
  assert.equal((await host.join(0, STRANGER)).closed, undefined);
  assert.equal(silent.closed, "room-full");
});
