// A room's host with injected time, and connections that record their frames.

import { newcomerState } from "../../relay/connection.ts";
import { Room } from "../../relay/room.ts";

export const DAY = 24 * 60 * 60 * 1000;
export const [ANNA, JANIS, STRANGER] = ["a", "b", "c"].map((digit) => digit.repeat(32));

export class FakeHost {
  room = new Room(this);
  records = new Map();
  rowsWritten = 0;
  alarmAt = Infinity;
  #time = Date.UTC(2030, 0);
  #connections = [];

  now = () => this.#time;
  connections = () => this.#connections.filter(({ closed }) => closed === undefined);
  load = (seat) => this.records.get(seat);
  erase = async () => this.records.clear();

  save(seat, record) {
    this.records.set(seat, record);
    this.rowsWritten++;
  }

  setAlarm(time) {
    this.alarmAt = time;
    this.rowsWritten++;
  }

  async wait(ms) {
    const end = this.#time + ms;
    while (this.alarmAt <= end) {
      [this.#time, this.alarmAt] = [this.alarmAt, Infinity];
      await this.room.alarm();
    }
    this.#time = end;
  }

  open() {
    const connection = {
      state: newcomerState(this.#time),
      pingAt: 0,
      frames: [],
      update: (change) => Object.assign(connection.state, change),
      send: (frame) => connection.frames.push(frame),
      close: (reason) => (connection.closed = reason),
      say: (frame) => this.room.receive(connection, JSON.stringify(frame)),
      post: (data) => connection.say({ type: "post", data }),
      last: (type) => connection.frames.findLast((frame) => frame.type === type),
    };
    this.#connections.push(connection);
    return connection;
  }

  async join(seat, token, options) {
    const connection = this.open();
    await connection.say({ type: "hello", token, seat, ...options });
    return connection;
  }

  /** Forgets the frames that have been sent so far. */
  clearFrames() {
    for (const { frames } of this.#connections) frames.length = 0;
  }

  async joinMany(count, seat, token) {
    const connections = [];
    while (connections.length < count) connections.push(await this.join(seat, token));
    return connections;
  }
}
