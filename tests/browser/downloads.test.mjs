import assert from "node:assert/strict";
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Downloader, LoadError } from "../../pycalc/browser/scripts/downloads.js";

const NOT_FETCHED = "a file could not be fetched";
const DAMAGED = "a file arrived damaged";
// The smallest wasm module is a magic number and a version. No engine knows version 2.
const WASM = Buffer.from("\0asm\x01\0\0\0");
const FUTURE_WASM = Buffer.from("\0asm\x02\0\0\0");
const ZIPS = { stdlib: randomBytes(200_000), pycalc: randomBytes(900), bingo: randomBytes(700) };

const firstHalf = (body) => body.subarray(0, body.length / 2);
const withStatus = (status) => (response, body) => response.writeHead(status).end(body);
const FAULTS = {
  "has status 404": [withStatus(404), NOT_FETCHED],
  "has status 500": [withStatus(500), NOT_FETCHED],
  "gets no reply": [(response) => response.destroy(), NOT_FETCHED],
  "is cut off": [
    (response, body) => response.write(firstHalf(body), () => response.destroy()),
    NOT_FETCHED,
  ],
  "is too short": [(response, body) => response.end(firstHalf(body)), NOT_FETCHED],
  "is too long": [(response, body) => response.end(Buffer.concat([body, body])), NOT_FETCHED],
  "is damaged": [(response, body) => response.end(body.with(-1, body.at(-1) ^ 1)), DAMAGED],
};

/** A local server with a small runtime. `faults` has a function to reply with, by file name. */
async function startHost(context, { wasm = WASM, wasmType = "application/wasm" } = {}) {
  const bodies = { wasm };
  for (const [name, zip] of Object.entries(ZIPS)) bodies[name] = gzipSync(zip);
  const host = { bodies, files: {}, faults: {}, requests: [] };
  for (const [name, body] of Object.entries(bodies)) {
    const hash = createHash("sha256").update(body).digest("hex");
    host.files[name] = { path: name, size: body.length, hash };
  }
  const server = createServer((request, response) => {
    const name = request.url.slice(1);
    host.requests.push({ name, cacheControl: request.headers["cache-control"] });
    if (name === "wasm") response.setHeader("Content-Type", wasmType);
    (host.faults[name] ?? withStatus(200))(response, bodies[name]);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  context.after(() => server.close().closeAllConnections());
  host.root = `http://127.0.0.1:${server.address().port}/`;
  return host;
}

/** Fetch every file as the worker does, and note what the downloader reports on the way. */
function load({ root, files }, source) {
  const checked = {};
  const progress = [];
  const onChecked = (file, bytes) => {
    checked[file.path] = Buffer.from(bytes);
  };
  const downloader = new Downloader({ root, files, source, onChecked });
  const python = downloader.fetchPython((share) => progress.push(share));
  const archives = ["pycalc", "bingo"].map((name) => downloader.fetchArchive(name));
  const done = Promise.all([python.module, python.stdlib, ...archives, ...Object.values(python)]);
  return { done, checked, progress };
}

async function assertLoads({ done }) {
  const [module, stdlib, pycalc, bingo] = await done;
  assert.ok(module instanceof WebAssembly.Module);
  assert.ok(ZIPS.stdlib.equals(Buffer.from(await stdlib.arrayBuffer())));
  assert.ok(ZIPS.pycalc.equals(pycalc) && ZIPS.bingo.equals(bingo));
}

async function assertFails({ done }, message) {
  await assert.rejects(done, LoadError);
  await assert.rejects(done, { message });
}

test("each file is fetched once, checked, and offered for storing", async (context) => {
  const host = await startHost(context);
  const loading = load(host);
  await assertLoads(loading);
  assert.deepEqual(host.requests.map(({ name }) => name).sort(), Object.keys(host.files).sort());
  assert.deepEqual(loading.checked, host.bodies);
});

for (const name of ["wasm", ...Object.keys(ZIPS)]) {
  for (const [fault, [reply, message]] of Object.entries(FAULTS)) {
    test(`if ${name} ${fault}, that is reported, and a retry works`, async (context) => {
      const host = await startHost(context);
      host.faults[name] = reply;
      const loading = load(host);
      await assertFails(loading, message);
      assert.equal(loading.checked[name], undefined);
      host.faults = {};
      await assertLoads(load(host, "fresh"));
    });
  }
}

test("only a retry bypasses the cache", async (context) => {
  const host = await startHost(context);
  const cacheControls = () => new Set(host.requests.splice(0).map((one) => one.cacheControl));
  await assertLoads(load(host));
  assert.deepEqual(cacheControls(), new Set([undefined]));
  await assertLoads(load(host, "fresh"));
  assert.deepEqual(cacheControls(), new Set(["no-cache"]));
});

test("progress rises as bytes arrive, and stays below 1", async (context) => {
  let now = 0;
  context.mock.method(performance, "now", () => (now += 1000));
  const loading = load(await startHost(context));
  await assertLoads(loading);
  const { progress } = loading;
  assert.ok(progress.length > 2);
  assert.ok(progress.every((share, index) => share > (progress[index - 1] ?? 0)));
  assert.equal(progress.at(-1).toFixed(6), "0.990000");
});

test("files from the service worker are not checked or stored again", async (context) => {
  const loading = load(await startHost(context), "stored");
  await assertLoads(loading);
  assert.deepEqual(loading.checked, {});
});

test("a host that gives wasm the wrong type still works", async (context) => {
  await assertLoads(load(await startHost(context, { wasmType: "application/octet-stream" })));
});

test("a whole wasm file that does not compile means that the browser is too old", async (context) => {
  const host = await startHost(context, { wasm: FUTURE_WASM });
  await assertFails(load(host), "this browser is too old");
});
