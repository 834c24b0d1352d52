// What the Pages Functions share.

export type Endpoint = PagesFunction<{ ROOMS?: DurableObjectNamespace }>;

/** Pages does not apply `_headers` to a Function's answers. */
export function plainText(status: number, text: string): Response {
  return new Response(text, {
    status,
    headers: { "Content-Type": "text/plain", "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" },
  });
}
