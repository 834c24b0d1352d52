// How a seat is visited, taken and handed over, on injected time and with no server.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LIMITS } from "../../relay/protocol.ts";
import { ANNA, DAY, FakeHost, JANIS, STRANGER } from "./fake-host.js";
import { admit, knock, message, presence, refused, sha256, welcome } from "./frames.js";

const VISIT = { hold: false };
const WATCH = { watch: true };

test("visitors share a free seat and are present, and the room stores nothing", async () => {
  const host = new FakeHost();
  for (const token of [JANIS, STRANGER]) {
    assert.deepEqual((await host.join(1, token, VISIT)).frames, [welcome(1), presence(false, true)]);
  }
  await (await host.join(0, ANNA, WATCH)).say(knock("hello"));
  assert.equal(host.rowsWritten, 0);
});

test("a visitor's post takes the seat, for all tabs of that token, and the room then expires", async () => {
  const host = new FakeHost();
  const [janis, tab, stranger] = [await host.join(1, JANIS, VISIT), await host.join(1, JANIS, VISIT), await host.join(1, STRANGER, VISIT)];
  host.clearFrames();
  await janis.post("move");
  assert.deepEqual(stranger.frames, [welcome(null, [null, "move"]), presence(false, true), message(1, "move")]);
  for (const { frames } of [janis, tab]) assert.deepEqual(frames, [presence(false, true), message(1, "move")]);
  assert.deepEqual([host.rowsWritten, host.load(1).tokenHash], [2, sha256(JANIS)]);

  await stranger.post("late");
  assert.deepEqual(stranger.frames.at(-1), refused("not-seated"));
  await host.wait(30 * DAY);
  assert.equal(host.records.size, 0);
});

test("a plain hello takes a seat from its visitors", async () => {
  const host = new FakeHost();
  const [stranger, neighbour] = [await host.join(1, STRANGER, VISIT), await host.join(0, ANNA, VISIT)];
  host.clearFrames();
  const janis = await host.join(1, JANIS);
  assert.deepEqual(janis.frames, [welcome(1), presence(true, true)]);
  assert.deepEqual(stranger.frames, [welcome(null), presence(true, true)]);
  assert.deepEqual(neighbour.frames, [presence(true, true)]);
});

test("a visit to a held seat is a plain hello, in a room that was already stored too", async () => {
  const host = new FakeHost();
  host.records.set(0, { tokenHash: sha256(ANNA), data: "move", activeAt: host.now() });
  await host.wait(DAY);
  assert.deepEqual((await host.join(0, STRANGER, VISIT)).last("welcome"), welcome(null, ["move", null]));
  assert.deepEqual((await host.join(0, ANNA, VISIT)).last("welcome"), welcome(0, ["move", null]));
  assert.equal(host.load(0).activeAt, host.now());
});

test("one who asks to watch does so even with the seat's token", async () => {
  const host = new FakeHost();
  (await host.join(0, ANNA)).close("left");
  const written = host.rowsWritten;
  const watcher = await host.join(0, ANNA, WATCH);
  await watcher.post("move");
  assert.deepEqual(watcher.frames, [welcome(null), presence(false, false), refused("not-seated")]);
  assert.equal(host.rowsWritten, written);
});

test("a knock reaches the other connections in a seat, and is not stored", async () => {
  const host = new FakeHost();
  const all = [await host.join(0, ANNA), await host.join(1, JANIS, VISIT), await host.join(0, STRANGER), await host.join(0, STRANGER, WATCH), host.open()];
  const written = host.rowsWritten;
  const framesAfterKnockBy = async (index) => {
    host.clearFrames();
    await all[index].say(knock("hello"));
    return all.map(({ frames }) => frames);
  };
  assert.deepEqual(await framesAfterKnockBy(3), [[knock("hello")], [knock("hello")], [], [], []]);
  assert.deepEqual(await framesAfterKnockBy(0), [[], [knock("hello")], [], [], []]);
  assert.deepEqual(await framesAfterKnockBy(4), [[], [], [], [], [refused("not-seated")]]);
  assert.equal(host.rowsWritten, written);
});

test("knocks keep to the limits of size and rate", async () => {
  const host = new FakeHost();
  const [anna, stranger] = [await host.join(0, ANNA), await host.join(0, STRANGER)];
  await stranger.say(knock("a".repeat(LIMITS.frameBytes)));
  assert.deepEqual(stranger.last("refused"), refused("too-large"));
  await host.wait(DAY);
  host.clearFrames();
  for (let count = 0; count <= LIMITS.burstFrames; count++) await stranger.say(knock("hello"));
  assert.deepEqual([anna.frames.length, stranger.frames], [LIMITS.burstFrames, [refused("too-fast")]]);
});

test("an admit moves the other seat to a waiting token, and keeps its data", async () => {
  const host = new FakeHost();
  const [anna, lost] = [await host.join(0, ANNA), await host.join(1, STRANGER)];
  await lost.post("move");
  const janis = await host.join(1, JANIS);
  const bystanders = [anna, await host.join(1, JANIS, WATCH), await host.join(0, JANIS)];
  host.clearFrames();
  await anna.say(admit(JANIS));
  assert.deepEqual(janis.frames, [welcome(1, [null, "move"]), presence(true, true)]);
  assert.deepEqual(lost.frames, [welcome(null, [null, "move"]), presence(true, true)]);
  for (const { frames } of bystanders) assert.deepEqual(frames, [presence(true, true)]);

  await janis.post("next");
  await lost.post("stale");
  assert.deepEqual([host.load(1).data, lost.frames.at(-1)], ["next", refused("not-seated")]);
});

test("a free seat can be given to an absent token, which finds it later", async () => {
  const host = new FakeHost();
  const [anna, visitor] = [await host.join(1, ANNA), await host.join(0, STRANGER, VISIT)];
  host.clearFrames();
  await anna.say(admit(JANIS));
  assert.deepEqual(visitor.frames, [welcome(null), presence(false, true)]);
  assert.equal((await host.join(0, STRANGER)).last("welcome").seat, null);
  assert.equal((await host.join(0, JANIS)).last("welcome").seat, 0);
  assert.equal(host.load(0).tokenHash, sha256(JANIS));
});

test("admitting the holder writes and sends nothing", async () => {
  const host = new FakeHost();
  const [anna, janis] = [await host.join(0, ANNA), await host.join(1, JANIS)];
  const written = host.rowsWritten;
  host.clearFrames();
  await anna.say(admit(JANIS));
  assert.deepEqual([host.rowsWritten, anna.frames, janis.frames], [written, [], []]);
  await anna.say(admit(STRANGER));
  await anna.say(admit(STRANGER));
  assert.equal(host.rowsWritten, written + 1);
});

test("only a token that holds a seat may admit", async () => {
  const host = new FakeHost();
  await host.join(0, ANNA);
  const written = host.rowsWritten;
  for (const other of [await host.join(1, JANIS, VISIT), await host.join(0, JANIS), await host.join(0, ANNA, WATCH), host.open()]) {
    await other.say(admit(STRANGER));
    assert.deepEqual(other.frames.at(-1), refused("not-seated"));
  }
  assert.equal(host.rowsWritten, written);
});
