"use strict";
/* exported Timeline */

const KEY_REWIND_MILLIS = 1000;

/** The bar that rewinds, and skips to a demo's next part. */
class Timeline {
  /** @param {Machine} machine */
  constructor(machine) {
    this.slider = typedById("rewind", HTMLInputElement);
    this.slider.max = String(catalog.rewindMillis);
    this.earliest = 0;
    this.isDragged = false;
    const wanted = () => Math.round(this.earliest + this.slider.valueAsNumber);
    connectSlider(this.slider);
    this.slider.oninput = () => {
      this.isDragged = true;
      machine.call("preview", wanted());
    };
    this.slider.onchange = () => {
      this.isDragged = false;
      machine.call("rewindTo", wanted());
    };
    this.slider.onkeydown = event => {
      const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (direction && !event.altKey && !event.metaKey) {
        event.preventDefault();
        machine.call("rewindTo", wanted() + direction * KEY_REWIND_MILLIS);
      }
    };
    byId("next-part").onclick = () => machine.call("skipPart");

    // A phone on its side needs all its height for the picture.
    const short = matchMedia("(max-height: 500px)");
    const putInPlace = () => (short.matches && document.documentElement.matches(".windowed")
      ? byId("readout").after(byId("timeline"))
      : byId("bars").append(byId("timeline")));
    short.addEventListener("change", putInPlace);
    putInPlace();
  }

  /** @param {PlayerStatus} status @param {boolean} paused */
  show({ earliest, now, latest, sides }, paused) {
    this.isDragged = this.isDragged && paused;
    if (!this.isDragged) {
      this.earliest = earliest;
      this.slider.valueAsNumber = now - earliest;
    }
    const share = (/** @type {number} */ millis) =>
      `${(100 * (millis - earliest) / catalog.rewindMillis).toFixed(1)}%`;
    this.slider.style.setProperty("--now", share(now));
    this.slider.style.setProperty("--latest", share(latest));
    this.slider.setAttribute("aria-valuetext", sides[0].time);
  }
}
