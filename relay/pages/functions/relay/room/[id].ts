// Hands a WebSocket from the site's own pages to its room.

import { isId } from "../../../../protocol.ts";
import { type Endpoint, plainText } from "../../../endpoint.ts";

export const onRequestGet: Endpoint = async ({ request, env, params }) => {
  if (!isId(params.id)) return plainText(404, "A room's name is 32 lower-case hexadecimal digits.");

  // Browsers always send an origin. Other programs could send any, so they need not.
  const origin = request.headers.get("Origin");
  if (origin !== null && origin !== new URL(request.url).origin) return plainText(403, "The relay serves only its own site.");
  if (request.headers.get("Upgrade")?.toLowerCase() !== "websocket") return plainText(426, "A room is a WebSocket.");

  const answer = await env.ROOMS?.getByName(params.id).fetch(request).catch(() => undefined);
  return answer?.webSocket ? answer : plainText(503, "The relay is down or over its quota.");
};
