import assert from "node:assert/strict";
import { test } from "node:test";
import { Backoff } from "../../pycalc/browser/scripts/backoff.js";

test("the wait doubles up to a minute, and starts again after a success", (context) => {
  const waits = [];
  let due;
  context.mock.method(globalThis, "setTimeout", (run, wait) => {
    due = run;
    return waits.push(wait / 1000);
  });
  const backoff = new Backoff(() => {
    backoff.failed();
    backoff.failed();
  });
  backoff.failed();
  for (let attempt = 0; attempt < 6; attempt++) due();
  backoff.succeeded();
  backoff.failed();
  assert.deepEqual(waits, [2, 4, 8, 16, 32, 60, 60, 2]);
});
