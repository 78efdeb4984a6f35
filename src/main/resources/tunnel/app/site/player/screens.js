"use strict";
/* exported Screens */

/** The lines of a picture tube, for a mode with far fewer rows. */
const TUBE_LINES = 200;
const FULL_SCREEN = 4 / 3;
const AMBIENCE_MILLIS = 400;
const PAGE_COLOUR = "#05060a";

/** One machine's monitor, with its caption. */
class Monitor {
  /** @param {() => void} restart */
  constructor(restart) {
    this.picture = element("canvas", { className: "picture" });
    this.glow = element("canvas", { className: "glow", width: 128, height: 96 });
    this.beam = element("div", { className: "beam", hidden: true });
    this.written = element("div", { className: "mark written", hidden: true });
    this.pointer = element("div", { className: "mark", hidden: true });
    this.message = element("pre");
    this.ending = element("b");
    // A copy that ends at once is often the wrong program, so the way out is offered here too.
    this.forget = element("button",
      { onclick: () => byId("other-copy").click() }, "Forget my copy");
    this.end = element("p", { className: "end", hidden: true }, this.ending,
      element("button", { className: "main", onclick: restart }, "Restart"), this.forget);
    this.figures = new Figures();
    this.label = element("span", { className: "label" });
    this.aspect = 0;
    this.raster = element("div", { className: "raster" },
      this.picture, this.glow, this.beam, this.written, this.pointer);
    this.tube = element("div", { className: "tube" },
      this.raster, element("div", { className: "message" }, this.message, this.end));
    this.figure = element("figure", {},
      this.tube, element("figcaption", {}, this.label, this.figures.element));
    this.picture.setAttribute("role", "img");
    this.glow.setAttribute("aria-hidden", "true");
    new ResizeObserver(() => this.fit()).observe(this.tube);
  }

  /** @param {View} view @param {boolean} isCrt */
  show(view, isCrt) {
    if (view.picture) {
      this.showPicture(view.picture);
    }
    if (isCrt) {
      penOf(this.glow).drawImage(this.picture, 0, 0, this.glow.width, this.glow.height);
    }
    place(this.written, view.written, this.picture);
    this.beam.hidden = !view.beam;
    if (view.beam) {
      this.beam.style.top = `${100 * view.beam.y / this.picture.height}%`;
      this.beam.style.width = `${100 * (view.beam.x + 1) / this.picture.width}%`;
    }
  }

  /** @param {Side} side */
  showText(side) {
    this.figures.show(side);
    setText(this.message, side.stopped ? inPageWords(side.stopped) : side.console.trimEnd());
    this.end.hidden = !side.ended && !side.stopped;
    this.forget.hidden = byId("other-copy").hidden;
    setText(this.ending, `The program has ${side.ended ? "ended" : "stopped"}.`);
    if (this.label.textContent !== side.label) {
      this.label.textContent = side.label;
      this.picture.setAttribute("aria-label", side.label);
    }
  }

  /** @param {Picture} picture */
  showPicture(picture) {
    const isNewSize = this.picture.height !== picture.height;
    paint(this.picture, picture);
    if (isNewSize) {
      this.fit();
    }
    if (this.aspect !== picture.aspect) {
      this.aspect = picture.aspect;
      this.raster.style.setProperty("--stretch", String(this.aspect / FULL_SCREEN));
    }
  }

  /** Hard edges and scan lines both beat against the device's pixels unless rows are tall. */
  fit() {
    const height = this.tube.clientHeight * devicePixelRatio;
    const pitch = Math.round(height / Math.max(TUBE_LINES, this.picture.height));
    this.picture.classList.toggle("dense", height < 2 * this.picture.height);
    this.tube.style.setProperty("--pitch", `${Math.max(2, pitch) / devicePixelRatio}px`);
    this.tube.style.setProperty("--gap-depth", pitch < 2 ? "0.2" : "0.45");
  }
}

/** One monitor, or the two of a race. */
class Screens {
  /** @param {() => void} restart */
  constructor(restart) {
    this.restart = restart;
    /** @type {Monitor[]} */
    this.monitors = [];
    this.litAt = 0;
  }

  /** @param {View[]} views */
  show(views) {
    while (this.monitors.length < views.length) {
      this.monitors.push(new Monitor(this.restart));
      byId("screens").append(this.monitors[this.monitors.length - 1].figure);
    }
    this.monitors.splice(views.length).forEach(monitor => monitor.figure.remove());
    byId("player").classList.toggle("race", views.length > 1);
    const isCrt = document.body.classList.contains("crt");
    views.forEach((view, i) => this.monitors[i].show(view, isCrt));
    this.lightWall();
  }

  /** @param {Side[]} sides */
  showText(sides) {
    sides.forEach((side, i) => this.monitors[i].showText(side));
  }

  /** @param {Pixel | null | undefined} pixel */
  markPixel(pixel) {
    this.monitors.slice(0, 1).forEach(left => place(left.pointer, pixel, left.picture));
  }

  /**
   * A little of each picture is mixed in, so that the wall never flickers. It is shaded here
   * because a mask in the style sheet would slow a host that has no graphics processor.
   */
  lightWall() {
    if (performance.now() - this.litAt > AMBIENCE_MILLIS) {
      this.litAt = performance.now();
      const wall = typedById("ambience", HTMLCanvasElement);
      const pen = penOf(wall);
      Object.assign(pen, { globalAlpha: 0.12, imageSmoothingQuality: "high" });
      pen.drawImage(this.monitors[0].picture, 0, 0, wall.width, wall.height);
      const shade = pen.createLinearGradient(0, 0, 0, wall.height - 1);
      ["50", "28", "28", "50", "ff"].forEach((alpha, i) =>
        shade.addColorStop(i / 4, PAGE_COLOUR + alpha));
      Object.assign(pen, { globalAlpha: 1, fillStyle: shade });
      pen.fillRect(0, 0, wall.width, wall.height);
    }
  }
}
