package tunnel.app.site;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The worker's pacing, with a stand-in for the core. */
class WorkerIT {
  @RegisterExtension static final TestSite SITE = new TestSite();

  /** Time passes by a millisecond whenever the worker looks. */
  private static final String START_WORKER =
      """
      let millisLeft = arguments[0];
      window.isPlayed = false;
      class BrowserPlayer {
        open() { return null; }
        millisUntilDue() { return millisLeft === null ? Infinity : --millisLeft; }
        playSlice() { millisLeft = null; window.isPlayed = true; return []; }
        inspect() { return null; }
        report() { return { views: [] }; }
      }
      const TeaVM = { wasmGC: { load: async () => ({ exports: { BrowserPlayer } }) } };
      const postMessage = () => {};
      let onmessage;
      (%s)();
      const send = (name, ...args) => onmessage({ data: { name, args } });
      send("load", new ArrayBuffer(0)).then(() => send("open", [], null, false));
      """;

  @Test
  void aSliceIsPlayedAtWhateverMomentItFallsDue() {
    Browser browser = SITE.open("program=lores");
    browser.find(".picture");
    String start = START_WORKER.formatted(browser.script("return String(machineWorker)"));
    for (int millis = 1; millis <= 12; millis++) {
      browser.script(start, millis);
      browser.await(
          "a slice due in " + millis + " ms", () -> (Boolean) browser.script("return isPlayed"));
    }
  }
}
