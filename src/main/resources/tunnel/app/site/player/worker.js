"use strict";
/* exported machineWorker */

/**
 * The worker that runs the core, off the page's thread. Only this function's text goes there, so
 * it can use nothing from the other scripts.
 */
function machineWorker() {
  /** Messages get their turn after so long. */
  const TURN_MILLIS = 10;

  /** A machine that is late shows every other picture, which leaves it more of the host. */
  const LATE_REPORT_MILLIS = 30;
  const INSPECTION_MILLIS = 100;

  /** Text changes no faster than it can be read. */
  const STATUS_MILLIS = 200;

  /** A check has the worker to itself: the machine waits so long after each of its turns. */
  const CHECK_MILLIS = 300;

  /**
   * Calls a compiled region with no JavaScript in between, which would cost more than most runs.
   * (func (export "invoke") (param externref)
   *   (call_ref 0 (struct.get 1 0 (ref.cast (ref 1) (any.convert_extern (local.get 0))))))
   */
  const INVOKER = Uint8Array.of(
    0, 0x61, 0x73, 0x6D, 1, 0, 0, 0,
    1, 13, 3, 0x60, 0, 0, 0x5F, 1, 0x64, 0, 0, 0x60, 1, 0x6F, 0,
    3, 2, 1, 2,
    7, 10, 1, 6, ...new TextEncoder().encode("invoke"), 0, 0,
    10, 17, 1, 15, 0, 0x20, 0, 0xFB, 26, 0xFB, 22, 1, 0xFB, 2, 1, 0, 0x14, 0, 0x0B);

  const wakeUp = new MessageChannel();
  /** @type {BrowserPlayer} */
  let player;
  let timer = 0;
  let isWoken = false;
  let isOn = false;
  let isHeld = false;
  let isReportWanted = true;
  let isReportStale = false;
  let reportedAt = -Infinity;
  let statusAt = -Infinity;
  let inspectedAt = -Infinity;
  let checkedAt = -Infinity;
  let busyMillis = 0;

  function report() {
    const isStill = player.millisUntilDue() === Infinity;
    const now = player.report(isStill || performance.now() - statusAt > STATUS_MILLIS);
    if (now.status) {
      statusAt = performance.now();
      now.status.busyMillis = busyMillis;
    }
    if (isStill || performance.now() - inspectedAt > INSPECTION_MILLIS) {
      inspectedAt = performance.now();
      now.inspected = player.inspect();
    }
    const transfer = now.views.flatMap(({ picture }) => (picture ? [picture.pixels.buffer] : []));
    postMessage({ event: "report", value: now }, { transfer });
    reportedAt = performance.now();
    isReportWanted = false;
    isReportStale = false;
  }

  function run() {
    clearTimeout(timer);
    if (!isOn) {
      return;
    }
    const wait = () => (isHeld
      ? Infinity
      : Math.max(player.millisUntilDue(), checkedAt + CHECK_MILLIS - performance.now()));
    for (const end = performance.now() + TURN_MILLIS; wait() <= 0 && performance.now() < end;) {
      const samples = player.playSlice();
      isReportStale = true;
      if (samples.length > 0) {
        postMessage({ event: "samples", value: samples }, { transfer: [samples.buffer] });
      }
    }
    const hasTime = wait() > 0 || performance.now() - reportedAt > LATE_REPORT_MILLIS;
    if (isReportWanted && isReportStale && hasTime) {
      report();
    }
    // Read once, or a slice that falls due between two readings gets neither message nor timer.
    const millis = wait();
    if (millis <= 0 && !isWoken) {
      // A timer would be put off by 4 ms.
      isWoken = true;
      wakeUp.port2.postMessage(null);
    } else if (millis > 0 && millis < Infinity) {
      timer = setTimeout(runGuarded, Math.ceil(millis));
    }
  }

  function runGuarded() {
    try {
      const start = performance.now();
      run();
      busyMillis += performance.now() - start;
    } catch (error) {
      isOn = false;
      postMessage({ event: "failure", value: String(error) });
    }
  }

  /**
   * What the page may ask, besides the methods of BrowserPlayer.
   * @type {WorkerCalls}
   */
  const commands = {
    async load(module) {
      /** @param {BufferSource} bytes @param {WebAssembly.Imports} [imports] */
      const link = (bytes, imports) =>
        new WebAssembly.Instance(new WebAssembly.Module(bytes), imports).exports;
      const regions = {
        /** @param {BufferSource} bytes @param {unknown[]} arrays @returns {unknown} */
        instantiate: (bytes, ...arrays) => /** @type {WebAssembly.Global} */ (
          link(bytes, { core: core.instance.exports, arrays: Object(arrays) }).region).value,
        invoke: link(INVOKER).invoke,
      };
      const installImports = (/** @type {object} */ imports) => Object.assign(imports, { regions });
      const core = await TeaVM.wasmGC.load(module, { installImports });
      player = new core.exports.BrowserPlayer();
    },
    open(words, seconds, still) {
      const refusal = player.open(words, seconds);
      if (refusal === null && still && seconds === null) {
        player.stepFrame();
      }
      statusAt = -Infinity;
      isOn = isOn || refusal === null;
      return refusal;
    },
    hold(held) {
      isHeld = held;
    },
    check(isNew) {
      const state = player.check(isNew);
      checkedAt = state.hasMore ? performance.now() : -Infinity;
      return state;
    },
  };

  wakeUp.port1.onmessage = () => {
    isWoken = false;
    runGuarded();
  };

  onmessage = async ({ data: { id, name, args } }) => {
    if (name === "ready") {
      isReportWanted = true;
    } else {
      try {
        const receiver = name in commands ? commands : player;
        postMessage({ id, value: await Reflect.get(receiver, name).apply(receiver, args) });
      } catch (error) {
        postMessage({ id, error: String(error) });
      }
      isReportStale = true;
    }
    runGuarded();
  };
}
