/** Stands between a browser and a server, and counts what is sent down the wire, headers too. */
import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export interface Meter extends Disposable {
  /** The address to visit in place of the server's. */
  readonly url: string;
  bytes: number;
  /** The path of every request. */
  paths: string[];
}

export async function startMeter(serverUrl: string): Promise<Meter> {
  const { hostname, port } = new URL(serverUrl);
  const sockets: Socket[] = [];
  const relay = createServer((browser) => {
    const server = connect(Number(port), hostname);
    browser.pipe(server).pipe(browser);
    server.on("data", ({ length }) => meter.bytes += length);
    browser.on("data", (data) => meter.paths.push(...String(data).match(/\S+(?= HTTP\/1)/g) ?? []));
    server.on("error", () => browser.destroy());
    browser.on("error", () => server.destroy());
    sockets.push(browser, server);
  });
  await once(relay.listen(0, hostname), "listening");
  const meter: Meter = {
    url: `http://${hostname}:${(relay.address() as AddressInfo).port}`,
    bytes: 0,
    paths: [],
    [Symbol.dispose]() {
      relay.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return meter;
}
