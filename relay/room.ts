// A room: two seats, the latest data of each, and who is present. Time, storage and sockets come from its host.

import { type Claim, type Connection, displaced, heardAt, isSilent, type Role, spendFrame, withRole } from "./connection.ts";
import { type BySeat, type Hello, isSeat, LIMITS, parseFrame, type Refusal, type Seat } from "./protocol.ts";

/** All that is stored of a seat. It is one row, so that a post costs one write. */
export interface SeatRecord {
  /** After an `admit`, only the start of the hash, until that token's next hello or post. */
  tokenHash: string;
  data: string | null;
  activeAt: number;
}

export interface Host {
  now(): number;
  /** The open connections. A socket is always the same object, so that they can be compared. */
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

/** A free seat has room for every claim. */
function roleFor({ seat, tokenHash }: Claim, record: SeatRecord | undefined): Role {
  return record === undefined || tokenHash.startsWith(record.tokenHash) ? seat : "watcher";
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
    switch (frame.type) {
      case "hello":
        return this.#hello(connection, frame, await sha256(frame.token));
      case "post":
        return this.#post(connection, frame.data);
      case "knock":
        return this.#knock(connection, frame.data);
      case "admit":
        return this.#admit(connection, frame.holder);
    }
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

  #hello(connection: Connection, { seat, hold, watch }: Hello, tokenHash: string): void {
    if (connection.state.role !== "newcomer") return refuse(connection, "malformed");

    const record = this.#host.load(seat);
    const claim = watch ? undefined : { seat, tokenHash };
    const role = claim === undefined ? "watcher" : roleFor(claim, record);

    const members = this.#members();
    if (members.length >= LIMITS.connections) {
      const leaver = displaced(members, role, this.#host.now()) ?? connection;
      refuse(leaver, "room-full");
      if (leaver === connection) return;
    }

    if (role === seat && (hold || record !== undefined)) this.#save(seat, tokenHash, record?.data ?? null);
    connection.update({ claim });
    this.#welcome(connection, role);
    this.#reseat(seat);
    this.announcePresence();
  }

  #post(connection: Connection, data: string): void {
    const { role: seat, claim } = connection.state;
    if (!isSeat(seat) || claim === undefined) return refuse(connection, "not-seated");

    const record = this.#host.load(seat);
    if (record?.data !== data) this.#save(seat, claim.tokenHash, data);
    if (record === undefined) {
      // Those who lose the seat must learn it first, or they would take the message for their own acknowledgement.
      this.#reseat(seat);
      this.announcePresence();
    }
    for (const member of this.#members()) member.send({ type: "message", seat, data });
    this.announcePresence();
  }

  #knock(connection: Connection, data: string): void {
    if (connection.state.role === "newcomer") return refuse(connection, "not-seated");

    for (const member of this.#members()) {
      if (member !== connection && isSeat(member.state.role)) member.send({ type: "knock", data });
    }
  }

  #admit(connection: Connection, holder: string): void {
    const seat = connection.state.role;
    if (!isSeat(seat) || this.#host.load(seat) === undefined) return refuse(connection, "not-seated");

    const otherSeat = seat === 0 ? 1 : 0;
    const record = this.#host.load(otherSeat);
    if (record?.tokenHash.startsWith(holder)) return;

    this.#save(otherSeat, holder, record?.data ?? null);
    this.#reseat(otherSeat);
    this.announcePresence();
  }

  /** The room's first record also sets its alarm. */
  #save(seat: Seat, tokenHash: string, data: string | null): void {
    const now = this.#host.now();
    if (this.#host.load(0) === undefined && this.#host.load(1) === undefined) this.#host.setAlarm(now + LIMITS.idleMs);
    this.#host.save(seat, { tokenHash, data, activeAt: now });
  }

  /** Welcomes anew those who have gained or lost this seat through a change of its holder. */
  #reseat(seat: Seat): void {
    const record = this.#host.load(seat);
    for (const member of this.#members()) {
      const { claim } = member.state;
      if (claim?.seat !== seat) continue;
      const role = roleFor(claim, record);
      if (role !== member.state.role) this.#welcome(member, role);
    }
  }

  #welcome(connection: Connection, role: Role): void {
    const messages = bySeat((seat) => this.#host.load(seat)?.data ?? null);
    connection.update({ role });
    connection.send({ type: "welcome", seat: isSeat(role) ? role : null, messages });
    // Presence follows a welcome for everybody, whether or not it has changed.
    for (const member of this.#members()) member.update({ told: undefined });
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
