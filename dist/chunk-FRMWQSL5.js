import {
  parseJson,
  stringifyJson
} from "./chunk-NUTUI7WN.js";

// src/workers/channel.ts
import { createInterface } from "node:readline";
var RemoteError = class extends Error {
  name = "RemoteError";
  described;
  constructor(described) {
    super(described.message);
    this.described = described;
  }
};
var Channel = class {
  closed;
  #socket;
  #pending = /* @__PURE__ */ new Map();
  #nextId = 0;
  constructor(socket, listener) {
    this.#socket = socket;
    this.closed = new Promise((resolve) => socket.once("close", () => resolve()));
    const lines = createInterface({ input: socket }).on("error", () => {
    });
    lines.on("line", (line) => void this.#receive(line, listener).catch(() => socket.destroy()));
  }
  send(message) {
    const line = stringifyJson(message).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029");
    this.#socket.write(`${line}
`);
  }
  async request(message) {
    const id = this.#nextId++;
    const { result, error } = await new Promise((resolve) => {
      this.#pending.set(id, resolve);
      this.send({ ...message, id });
    });
    if (error) throw new RemoteError(error);
    return result;
  }
  async #receive(line, listener) {
    const message = parseJson(line);
    const { id, method } = message;
    if (id === void 0) {
      await listener.handle(message);
    } else if (method === void 0) {
      this.#pending.get(id)?.(message);
      this.#pending.delete(id);
    } else {
      try {
        this.send({ id, result: await listener.handle(message) });
      } catch (error) {
        this.send({ id, error: listener.describe(error) });
      }
    }
  }
};

export {
  RemoteError,
  Channel
};
