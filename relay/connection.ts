// One socket in a room: its role, how fast it may send, and which socket gives way when the room is full.

import { type BySeat, LIMITS, type RelayFrame, type Seat } from "./protocol.ts";

/** A newcomer has not said hello yet. */
export type Role = Seat | "watcher" | "newcomer";

/** The seat that a connection asked for, and with which token. */
export interface Claim {
  seat: Seat;
  tokenHash: string;
}

/** Plain data, because it is kept with the socket while the room hibernates. */
export interface ConnectionState {
  role: Role;
  /** A newcomer has none, nor has a connection that asked only to watch. */
  claim?: Claim;
  openedAt: number;
  /** When it last sent a frame other than a ping. */
  frameAt: number;
  /** How many more frames it could have sent at `frameAt`. */
  allowance: number;
  /** The presence that it was last told. */
  told?: BySeat<boolean>;
}

export interface Connection {
  readonly state: Readonly<ConnectionState>;
  /** When it last sent a ping, or 0. */
  readonly pingAt: number;
  update(change: Partial<ConnectionState>): void;
  send(frame: RelayFrame): void;
  close(reason: "room-full" | "expired"): void;
}

export function newcomerState(now: number): ConnectionState {
  return { role: "newcomer", openedAt: now, frameAt: now, allowance: LIMITS.burstFrames };
}

export function heardAt(connection: Connection): number {
  return Math.max(connection.state.frameAt, connection.pingAt);
}

export function isSilent(connection: Connection, now: number): boolean {
  return now - heardAt(connection) > LIMITS.silenceMs;
}

/** Counts a frame against a token bucket, and says whether it is within the rate. */
export function spendFrame(connection: Connection, now: number): boolean {
  const { allowance, frameAt } = connection.state;
  const earned = (Math.max(0, now - frameAt) * LIMITS.framesPerSecond) / 1000;
  const available = Math.min(LIMITS.burstFrames, allowance + earned);
  const isAllowed = available >= 1;
  connection.update({ frameAt: now, allowance: isAllowed ? available - 1 : available });
  return isAllowed;
}

/** Those in this role, oldest first. */
export function withRole(connections: Connection[], role: Role): Connection[] {
  return connections.filter(({ state }) => state.role === role).sort((a, b) => a.state.openedAt - b.state.openedAt);
}

/** The member of a full room that must leave for an arrival in this role. There is always one for a player. */
export function displaced(members: Connection[], arrival: Role, now: number): Connection | undefined {
  const silent = members.find((member) => isSilent(member, now));
  if (silent !== undefined || arrival === "watcher") return silent;

  const [first, second] = [withRole(members, 0), withRole(members, 1)];
  const busierSeat = first.length > second.length ? first : second;
  return withRole(members, "watcher").at(-1) ?? busierSeat[0];
}
