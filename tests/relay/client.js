// A bare client of the relay, for the tests and the benchmark.

import { randomBytes } from "node:crypto";
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PATIENCE_MS = 30_000;

export const randomId = () => randomBytes(16).toString("hex");

/** Makes a folder that stands in for the built site until the process ends. */
export function standInSite() {
  const site = mkdtempSync(join(tmpdir(), "laukums-site-"));
  writeFileSync(join(site, "index.html"), "<!doctype html><title>Stand-in</title>");
  copyFileSync("public/_headers", join(site, "_headers"));
  process.on("exit", () => rmSync(site, { recursive: true }));
  return site;
}

export class Client {
  #socket;
  #unread = [];
  #wake = () => {};

  static async open(siteUrl, room) {
    const socket = new WebSocket(`${siteUrl}relay/room/${room}`, { headers: { Origin: new URL(siteUrl).origin } });
    const client = new Client(socket);
    const event = await new Promise((resolve) => (socket.onopen = socket.onerror = resolve));
    if (event.type !== "open") throw new Error("The room did not open.");
    return client;
  }

  /** Opens the room and says hello. The answer is in `welcome`. */
  static async join(siteUrl, room, seat, token = randomId(), options = {}) {
    const client = await Client.open(siteUrl, room);
    client.send({ type: "hello", token, seat, ...options });
    return Object.assign(client, { token, welcome: await client.next() });
  }

  constructor(socket) {
    this.#socket = socket;
    socket.onmessage = ({ data }) => this.#arrive(data === "pong" ? { type: "pong" } : JSON.parse(data));
    socket.onclose = ({ code }) => this.#arrive({ type: "closed", code });
  }

  #arrive(frame) {
    this.#unread.push(frame);
    this.#wake();
  }

  sendRaw(raw) {
    this.#socket.send(raw);
  }

  send(frame) {
    this.sendRaw(JSON.stringify(frame));
  }

  post(data) {
    this.send({ type: "post", data });
  }

  /** The next frame. A pong and the socket's closing count as frames. */
  async next() {
    if (this.#unread.length === 0) {
      await new Promise((resolve, reject) => {
        const timer = setTimeout(() => reject(new Error("No frame arrived.")), PATIENCE_MS);
        this.#wake = () => resolve(clearTimeout(timer));
      });
    }
    return this.#unread.shift();
  }

  /** The next frame that is not about presence. */
  async nextNews() {
    const frame = await this.next();
    return frame.type === "presence" ? this.nextNews() : frame;
  }

  close() {
    this.#socket.close();
  }
}
