// The Worker that defines the Durable Object: one `Room` on hibernating WebSockets and SQLite storage.

import { DurableObject } from "cloudflare:workers";
import { type Connection, newcomerState } from "./connection.ts";
import { Room } from "./room.ts";

const CLOSE_CODES = { left: 1000, expired: 1001, failed: 1011, "room-full": 1013 };

const isOpen = (socket: WebSocket) => socket.readyState === WebSocket.OPEN;

function close(socket: WebSocket, reason: keyof typeof CLOSE_CODES): void {
  if (socket.readyState !== WebSocket.CLOSED) socket.close(CLOSE_CODES[reason], reason);
}

const connections = new WeakMap<WebSocket, Connection>();

function connectionOf(socket: WebSocket, ctx: DurableObjectState): Connection {
  const connection = connections.get(socket) ?? wrap(socket, ctx);
  connections.set(socket, connection);
  return connection;
}

function wrap(socket: WebSocket, ctx: DurableObjectState): Connection {
  return {
    get state() {
      return socket.deserializeAttachment();
    },
    get pingAt() {
      return ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? 0;
    },
    update(change) {
      socket.serializeAttachment({ ...this.state, ...change });
    },
    send(frame) {
      if (isOpen(socket)) socket.send(JSON.stringify(frame));
    },
    close: (reason) => close(socket, reason),
  };
}

export class RoomObject extends DurableObject {
  readonly #room: Room;

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair("ping", "pong"));
    // The runtime holds outgoing frames back until earlier writes are durable, so none is awaited.
    this.#room = new Room({
      now: () => Date.now(),
      connections: () => ctx.getWebSockets().filter(isOpen).map((socket) => connectionOf(socket, ctx)),
      load: (seat) => ctx.storage.kv.get(`seat-${seat}`),
      save: (seat, record) => ctx.storage.kv.put(`seat-${seat}`, record),
      setAlarm: (time) => void ctx.storage.setAlarm(time),
      erase: () => ctx.storage.deleteAll(),
    });
  }

  /** Only the Pages Function can call this, and it has checked the request. */
  override fetch(): Response {
    const { 0: client, 1: server } = new WebSocketPair();
    this.#room.makeWay();
    this.ctx.acceptWebSocket(server);
    server.serializeAttachment(newcomerState(Date.now()));
    return new Response(null, { status: 101, webSocket: client });
  }

  override async webSocketMessage(socket: WebSocket, raw: string | ArrayBuffer): Promise<void> {
    if (!isOpen(socket)) return;
    try {
      await this.#room.receive(connectionOf(socket, this.ctx), raw);
    } catch (error) {
      // Storage throws once the day's quota is spent. The page must not wait for an answer.
      close(socket, "failed");
      throw error;
    }
  }

  override webSocketClose(socket: WebSocket): void {
    close(socket, "left");
    this.#room.announcePresence();
  }

  override webSocketError(socket: WebSocket): void {
    this.webSocketClose(socket);
  }

  override alarm(): Promise<void> {
    return this.#room.alarm();
  }
}

export default { fetch: () => new Response(null, { status: 404 }) } satisfies ExportedHandler;
