// A room: two seats, the latest data of each, and who is present. Time, storage and sockets come from its host.

import { type Connection, displaced, heardAt, isSilent, spendFrame, withRole } from "./connection.ts";
import { type BySeat, LIMITS, parseFrame, type Refusal, type Seat } from "./protocol.ts";

/** All that is stored of a seat. It is one row, so that a post costs one write. */
export interface SeatRecord {
  tokenHash: string;
  data: string | null;
  activeAt: number;
}

export interface Host {
  now(): number;
  /** The open connections. */
  connections(): Connection[];
  load(seat: Seat): SeatRecord | undefined;
  /** Nothing that is sent afterwards may leave before the record is durable. */
  save(seat: Seat, record: SeatRecord): void;
  /** Asks for a call of `Room.alarm` at this time. */
  setAlarm(time: number): void;
  erase(): Promise<void>;
}

function bySeat<T>(of: (seat: Seat) => T): BySeat<T> {
  return [of(0), of(1)];
}

async function sha256(text: string): Promise<string> {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function refuse(connection: Connection, reason: Refusal): void {
  connection.send({ type: "refused", reason });
  if (reason === "room-full") connection.close(reason);
}

/** It keeps nothing in memory, so hibernation loses nothing. */
export class Room {
  readonly #host: Host;

  constructor(host: Host) {
    this.#host = host;
  }

  /** To be called before a connection is added. The oldest newcomer goes, as a player says hello at once. */
  makeWay(): void {
    const newcomers = withRole(this.#host.connections(), "newcomer");
    if (newcomers[0] !== undefined && newcomers.length >= LIMITS.newcomers) refuse(newcomers[0], "room-full");
  }

  async receive(connection: Connection, raw: string | ArrayBuffer): Promise<void> {
    if (!spendFrame(connection, this.#host.now())) return refuse(connection, "too-fast");

    const frame = parseFrame(raw);
    if (typeof frame === "string") return refuse(connection, frame);
    if (frame.type === "post") return this.#post(connection, frame.data);
    this.#hello(connection, frame.seat, await sha256(frame.token));
  }

  /** Tells the members who is present, unless they know it already. */
  announcePresence(): void {
    const present = this.#presence();
    for (const member of this.#members()) {
      const { told } = member.state;
      if (told?.[0] === present[0] && told[1] === present[1]) continue;
      member.update({ told: present });
      member.send({ type: "presence", present });
    }
  }

  /** Erases an idle room. Activity does not move the alarm, which would cost a write; the alarm moves itself. */
  async alarm(): Promise<void> {
    const connections = this.#host.connections();
    const activity = bySeat((seat) => [this.#host.load(seat)?.activeAt ?? 0, ...withRole(connections, seat).map(heardAt)]);
    const expiry = Math.max(...activity.flat()) + LIMITS.idleMs;
    if (this.#host.now() < expiry) return this.#host.setAlarm(expiry);

    for (const connection of connections) connection.close("expired");
    await this.#host.erase();
  }

  #hello(connection: Connection, seat: Seat, tokenHash: string): void {
    if (connection.state.role !== "newcomer") return refuse(connection, "malformed");

    const now = this.#host.now();
    const records = bySeat((seat) => this.#host.load(seat));
    const record = records[seat];
    const isSeated = record === undefined || record.tokenHash === tokenHash;
    const role = isSeated ? seat : "watcher";

    const members = this.#members();
    if (members.length >= LIMITS.connections) {
      const leaver = displaced(members, role, now) ?? connection;
      refuse(leaver, "room-full");
      if (leaver === connection) return;
    }

    if (records.every((record) => record === undefined)) this.#host.setAlarm(now + LIMITS.idleMs);
    if (isSeated) this.#host.save(seat, { tokenHash, data: record?.data ?? null, activeAt: now });

    connection.update({ role });
    connection.send({ type: "welcome", seat: isSeated ? seat : null, messages: bySeat((seat) => records[seat]?.data ?? null) });
    // A hello is announced to everybody, whether or not it changes anything.
    for (const member of this.#members()) member.update({ told: undefined });
    this.announcePresence();
  }

  #post(connection: Connection, data: string): void {
    const seat = connection.state.role;
    if (seat !== 0 && seat !== 1) return refuse(connection, "not-seated");
    const record = this.#host.load(seat);
    if (record === undefined) return refuse(connection, "not-seated");

    if (record.data !== data) this.#host.save(seat, { ...record, data, activeAt: this.#host.now() });
    for (const member of this.#members()) member.send({ type: "message", seat, data });
    this.announcePresence();
  }

  #members(): Connection[] {
    return this.#host.connections().filter(({ state }) => state.role !== "newcomer");
  }

  #presence(): BySeat<boolean> {
    const now = this.#host.now();
    const heard = this.#members().filter((member) => !isSilent(member, now));
    return bySeat((seat) => heard.some(({ state }) => state.role === seat));
  }
}
