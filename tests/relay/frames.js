// Frames of the protocol, for the tests to send and expect.

import { createHash } from "node:crypto";

export const sha256 = (token) => createHash("sha256").update(token).digest("hex");

export const welcome = (seat, messages = [null, null]) => ({ type: "welcome", seat, messages });
export const presence = (...present) => ({ type: "presence", present });
export const message = (seat, data) => ({ type: "message", seat, data });
export const refused = (reason) => ({ type: "refused", reason });
export const knock = (data) => ({ type: "knock", data });
export const admit = (token) => ({ type: "admit", holder: sha256(token).slice(0, 16) });
