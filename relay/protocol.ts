// The frames that a page and the relay exchange, and the limits on them. docs/relay.md describes both.

const SECOND = 1000;
const DAY = 24 * 60 * 60 * SECOND;

export const LIMITS = {
  frameBytes: 32_000,
  /** A connection may send this many frames at once, and earns them back at `framesPerSecond`. */
  burstFrames: 400,
  framesPerSecond: 5,
  /** Connections of a room that have said hello. */
  connections: 8,
  /** Connections that have not. They are counted apart, since any of them may prove to be a player. */
  newcomers: 8,
  silenceMs: 60 * SECOND,
  idleMs: 30 * DAY,
} as const;

export type Seat = 0 | 1;
export type BySeat<T> = [T, T];

export type Refusal = "too-large" | "too-fast" | "not-seated" | "room-full" | "malformed";

export type Hello = { type: "hello"; token: string; seat: Seat; hold: boolean; watch: boolean };

export type ClientFrame =
  | Hello
  | { type: "post"; data: string }
  | { type: "knock"; data: string }
  | { type: "admit"; holder: string };

export type RelayFrame =
  | { type: "welcome"; seat: Seat | null; messages: BySeat<string | null> }
  | { type: "presence"; present: BySeat<boolean> }
  | { type: "message"; seat: Seat; data: string }
  | { type: "knock"; data: string }
  | { type: "refused"; reason: Refusal };

/** Whether this is a room's name or a token. */
export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[0-9a-f]{32}$/.test(value);
}

function isHashPrefix(value: unknown): value is string {
  return typeof value === "string" && /^[0-9a-f]{16}$/.test(value);
}

export function isSeat(value: unknown): value is Seat {
  return value === 0 || value === 1;
}

function isBase64Url(value: unknown): value is string {
  return typeof value === "string" && /^[\w-]+={0,2}$/.test(value);
}

function isTooLarge(raw: string | ArrayBuffer): boolean {
  if (typeof raw !== "string") return raw.byteLength > LIMITS.frameBytes;
  // The first test spares a huge frame from being copied.
  return raw.length > LIMITS.frameBytes || new TextEncoder().encode(raw).length > LIMITS.frameBytes;
}

function fieldsOf(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

export function parseFrame(raw: string | ArrayBuffer): ClientFrame | Refusal {
  if (isTooLarge(raw)) return "too-large";
  if (typeof raw !== "string") return "malformed";

  const { type, token, seat, hold = true, watch = false, data, holder } = fieldsOf(raw);
  if (type === "hello" && isId(token) && isSeat(seat) && typeof hold === "boolean" && typeof watch === "boolean") {
    return { type, token, seat, hold, watch };
  }
  if ((type === "post" || type === "knock") && isBase64Url(data)) return { type, data };
  if (type === "admit" && isHashPrefix(holder)) return { type, holder };
  return "malformed";
}
