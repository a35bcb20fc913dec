/** A stand-in for a managed database: KV Connect on loopback, over a map. Only tests import this. */
import { Buffer } from "node:buffer";
import { setTimeout as sleep } from "node:timers/promises";
import { HOUR_MS } from "../../formats/api/calendar.ts";

type Field = readonly [number: number, value: number | Buffer];

interface Row {
  /** The fields of a KvEntry. */
  readonly entry: Buffer;
  readonly versionstamp: Buffer;
  readonly expiresAt: number;
}

/** A Protocol Buffers message, as far as KV Connect uses them: varints and runs of bytes. */
class Message {
  readonly #fields: Field[] = [];

  constructor(bytes: Buffer) {
    let at = 0;
    const varint = (): number => {
      const byte = bytes.readUInt8(at++);
      return byte < 128 ? byte : byte - 128 + 128 * varint();
    };
    while (at < bytes.length) {
      const [tag, value] = [varint(), varint()];
      this.#fields.push([tag >> 3, (tag & 7) === 0 ? value : bytes.subarray(at, at += value)]);
    }
  }

  number(field: number): number {
    return Number(this.#fields.find(([number]) => number === field)?.[1] ?? 0);
  }

  all(field: number): Buffer[] {
    return this.#fields.flatMap(([n, value]) =>
      n === field && Buffer.isBuffer(value) ? [value] : []
    );
  }

  bytes(field: number): Buffer {
    return this.all(field)[0] ?? Buffer.of();
  }

  /** In hex, which sorts as the bytes do. */
  key(field: number): string {
    return this.bytes(field).toString("hex");
  }

  messages(field: number): Message[] {
    return this.all(field).map((bytes) => new Message(bytes));
  }
}

function encode(...fields: readonly Field[]): Buffer<ArrayBuffer> {
  const varint = (n: number): number[] => n < 128 ? [n] : [n % 128 + 128, ...varint(n >>> 7)];
  return Buffer.concat(
    fields.flatMap(([number, value]) =>
      typeof value === "number"
        ? [Buffer.of(number << 3, ...varint(value))]
        : [Buffer.of(number << 3 | 2, ...varint(value.length)), value]
    ),
  );
}

export class KvStandIn {
  /** While it is set, requests get this status, or no answer: for the metadata too, if it says. */
  failure: number | "silence" | undefined;
  failsMetadata = false;
  readonly rows = new Map<string, Row>();
  readonly url: string;
  /** What a process needs in order to be let in. */
  readonly env = { DENO_KV_ACCESS_TOKEN: "stand-in" };
  readonly #stop = new AbortController();
  readonly #watchers = new Set<() => void>();
  #commits = 0;

  constructor() {
    const options = { port: 0, hostname: "127.0.0.1", signal: this.#stop.signal, onListen() {} };
    const { addr } = Deno.serve(options, (request) => this.#answer(request));
    this.url = `http://127.0.0.1:${addr.port}/`;
  }

  [Symbol.dispose](): void {
    this.#stop.abort();
  }

  async #answer(request: Request): Promise<Response> {
    const body = Buffer.from(await request.arrayBuffer());
    const path = new URL(request.url).pathname;
    const failure = path !== "/" || this.failsMetadata ? this.failure : undefined;
    if (failure === "silence") await sleep(HOUR_MS, null, this.#stop).catch(() => {});
    if (failure) return new Response("No", { status: Number(failure) || 500 });
    if (path.endsWith("read")) return new Response(this.#read(new Message(body)));
    if (path.endsWith("write")) return new Response(this.#write(new Message(body)));
    if (path.endsWith("watch")) return new Response(this.#watch(new Message(body)));
    return Response.json({
      version: 3,
      databaseId: crypto.randomUUID(),
      endpoints: [{ url: `${this.url}kv`, consistency: "strong" }],
      token: "stand-in",
      expiresAt: new Date(Date.now() + HOUR_MS).toISOString(),
    });
  }

  #read(request: Message): Buffer<ArrayBuffer> {
    const ranges = request.messages(1).map((range): Field => {
      const [start, end] = [range.key(1), range.key(2)];
      const rows = [...this.rows].filter(([key]) => key >= start && key < end)
        .sort(([a], [b]) => (a < b) === !range.number(4) ? -1 : 1)
        .slice(0, range.number(3));
      return [1, encode(...rows.map(([, { entry }]): Field => [1, entry]))];
    });
    return encode(...ranges, [4, 1], [8, 1]);
  }

  #write(request: Message): Buffer<ArrayBuffer> {
    const holds = (check: Message): boolean =>
      check.bytes(2).equals(this.rows.get(check.key(1))?.versionstamp ?? Buffer.of());
    if (!request.messages(1).every(holds)) return encode([1, 2]);
    const versionstamp = Buffer.alloc(10);
    versionstamp.writeUInt32BE(++this.#commits, 4);
    for (const change of request.messages(2)) {
      const value = new Message(change.bytes(2));
      const entry = encode([1, change.bytes(1)], [2, value.bytes(1)], [3, value.number(2)], [
        4,
        versionstamp,
      ]);
      if (change.number(3) === 2) this.rows.delete(change.key(1));
      else this.rows.set(change.key(1), { entry, versionstamp, expiresAt: change.number(4) });
    }
    for (const tell of this.#watchers) tell();
    return encode([1, 1], [2, versionstamp]);
  }

  #watch(request: Message): ReadableStream<Uint8Array> {
    let tell: () => void;
    return new ReadableStream({
      start: (stream) => {
        this.#watchers.add(
          tell = () => {
            const rows = request.messages(1).map((watched) => this.rows.get(watched.key(1)));
            const keys = rows.map((
              row,
            ): Field => [2, row ? encode([1, 1], [2, row.entry]) : encode([1, 1])]);
            const news = encode([1, 1], ...keys);
            const length = Buffer.alloc(4);
            length.writeUInt32LE(news.length);
            stream.enqueue(Buffer.concat([length, news]));
          },
        );
        tell();
      },
      cancel: () => void this.#watchers.delete(tell),
    });
  }
}
