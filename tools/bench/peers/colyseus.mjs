// A Colyseus room that passes each chat line to everyone. It has no state to keep in step, and sends no pings.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

class Chat extends Room {
  onCreate() {
    this.patchRate = null;
    this.onMessage("say", (client, text) => this.broadcast("chat", { text, name: client.userData }));
  }

  onJoin(client, options) {
    client.userData = options.name;
  }
}

const server = new Server({ transport: new WebSocketTransport({ pingInterval: 0 }), greet: false });
server.define("chat", Chat);
await server.listen(Number(process.argv[2]), "127.0.0.1");
console.log("ready");
