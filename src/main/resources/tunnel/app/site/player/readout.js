"use strict";
/* exported Figures, Readout */

/** One machine's frame rate, and the bar of where its clocks go. */
class Figures {
  constructor() {
    this.fps = element("b", { className: "fps" });
    this.cost = element("span", { className: "cost" });
    this.details = element("p", { className: "details" });
    this.bar = element("div", { className: "budget", ariaHidden: "true" });
    this.legend = element("ul", { className: "legend", ariaLabel: "Where the clocks go" });
    this.element = element("div", { className: "figures" },
      element("p", { className: "rate" }, this.fps, this.cost),
      this.bar, this.legend, this.details);
  }

  /** @param {Side} side */
  show(side) {
    setText(this.fps, side.fps);
    setText(this.cost, side.cost);
    setText(this.details, side.details);
    const parts = Object.entries(side.budget)
      .map(([name, share]) => ({ name, percent: `${Math.round(100 * share)}%` }));
    this.bar.replaceChildren(...parts.map(({ name, percent }) =>
      element("span", { style: `background: var(--${name}); width: ${percent}` })));
    this.legend.replaceChildren(...parts.map(({ name, percent }) =>
      element("li", {}, element("b", { style: `color: var(--${name})` }, percent), ` ${name}`)));
  }
}

/** The panel's figures, and how time is passing. */
class Readout {
  constructor() {
    this.figures = new Figures();
    this.figures.fps.id = "fps";
    byId("figures").append(this.figures.element);
  }

  /** @param {PlayerStatus} status */
  show(status) {
    const [left] = status.sides;
    this.figures.show(left);
    setText(byId("remark"), status.remark);
    setText(byId("motion"), `${left.time} ${status.motion}`);
    byId("motion").classList.toggle("behind", status.behind);
    byId("motion").title = status.behind
      ? "This computer cannot keep up. The frame rate is still the simulated machine's."
      : "";
    const { clocks, instructions, busyMillis } = status;
    const counts = { clocks, instructions, busyMillis, seconds: left.seconds };
    Object.assign(byId("screens").dataset, counts, { shownAt: performance.now() });
  }
}
