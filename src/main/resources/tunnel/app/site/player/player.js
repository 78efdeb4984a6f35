"use strict";
/* exported Player */

const LAB_STYLES = ["codemirror", "lab"];
const LAB_SCRIPTS =
  ["codemirror", "contents", "source-text", "source-area", "home", "editor", "lab"];

/** The options that stay when another program is chosen. */
const VIEW_OPTIONS = ["embed", "lesson", "slide", "lab", "crt", "inspect"];

/** @typedef {(address: Address) => Address} Edit from the present address to the next */

/** Keeps the machine, the page and the address in step. The address is the whole set-up. */
class Player {
  /** @param {Address} asked */
  static async start(asked) {
    /** @type {Player} */
    const player = new Player(await Machine.start({
      report: report => requestAnimationFrame(() => player.show(report)),
      samples: samples => {
        player.sound.play(samples);
        player.toolbar.noticeSound(samples);
      },
      failure: reason => showNotice(`The machine has failed. Restart it.\n${reason}`),
    }));
    player.enqueue(() => player.arrive(asked));
    return player;
  }

  /** @param {Machine} machine */
  constructor(machine) {
    this.machine = machine;
    this.address = new Address([]);
    /** @type {Setup | null} */
    this.setup = null;
    /** @type {Promise<Lab> | null} */
    this.lab = null;
    this.family = "";
    /**
     * Where each family of machines was left.
     * @type {Map<string, { address: Address, machine: string, folder: string }>}
     */
    this.visited = new Map();
    /** @type {Promise<unknown>} */
    this.tasks = Promise.resolve();
    this.hasEnded = false;
    this.isPaused = false;
    this.needsKnobs = false;
    this.work = new Work();
    this.files = new Files(machine, this.work);
    this.opener = new Opener(this);
    this.bar = new AddressBar(address => this.enqueue(() => this.goBackTo(address)));
    this.screens = new Screens(() => this.restart());
    this.readout = new Readout();
    this.sound = new Sound();
    this.controls = new Controls(this);
    this.toolbar = new Toolbar(this, this.sound);
    this.inspectors = new Inspectors(machine, this.screens);
    this.timeline = new Timeline(machine);
    this.recorder = new Recorder(this.screens, this.sound);
    this.mouse = new Mouse((...movement) => machine.call("mouse", ...movement));
    connectFullScreen(new Keys((...key) => machine.call("key", ...key)));
    byId("share").onclick = () => {
      const program = this.address.get("program");
      this.share(program.startsWith(WORK_FOLDER) ? program.slice(WORK_FOLDER.length) : "");
    };
    // A link that differs only in its source does not load the page again.
    addEventListener("hashchange", () => {
      if (location.hash.startsWith(SOURCE_FRAGMENT)) {
        this.enqueue(() => this.arrive(AddressBar.read()));
      }
    });
    this.holdWhileUnseen();
  }

  /**
   * Changes follow one another, each from the address that the last one left.
   * @param {() => Promise<unknown>} task
   */
  enqueue(task) {
    this.tasks = this.tasks.then(task).catch(error => showNotice(error.message));
    return this.tasks;
  }

  /**
   * Powers on with an edited address.
   * @param {Edit} edit
   */
  open(edit) {
    this.enqueue(async () => {
      const next = edit(this.address.without("seconds", "paused"));
      await this.launchAny([next]);
    });
  }

  restart() {
    this.open(address => address);
  }

  /**
   * Changes the running machine. A program that has ended gets another try on the new one.
   * @param {Edit} edit
   * @param {string} slider the one that makes the change, if one does
   */
  adjust(edit, slider = "") {
    this.enqueue(async () => {
      const next = edit(this.address.without("seconds", "paused"));
      const refusal = await this.change(next);
      if (refusal) {
        showNotice(refusal);
        await this.showSetup(this.address);
      } else {
        hideError();
        this.bar.record(next, slider);
      }
    });
  }

  /**
   * Changes what the page shows, and leaves the machine alone.
   * @param {Edit} edit
   */
  changeView(edit) {
    return this.enqueue(async () => {
      this.address = edit(this.address);
      this.bar.record(this.address);
      await this.showLab();
    });
  }

  /**
   * A machine comes with its own parts. Another family comes back as it was left.
   * @param {Preset} preset
   */
  chooseMachine({ name, family }) {
    /** @type {Edit} */
    const swap = address =>
      address.without(...catalog.options.hardware.filter(isPresetsOwn)).with("machine", name);
    const left = this.visited.get(family);
    if (family === this.family) {
      this.adjust(swap);
    } else if (left) {
      this.open(address => (left.machine === name ? left.address : swap(left.address))
        .without(...VIEW_OPTIONS).plus(address.only(...VIEW_OPTIONS)));
    } else {
      this.open(address => swap(address.only(...VIEW_OPTIONS)));
    }
  }

  /**
   * A program of the gallery runs on its family's hardware as that was left, unless it has a
   * set-up of its own.
   * @param {Entry} entry
   */
  choose({ query, family }) {
    const own = Address.parse(query);
    const isPlain = own.without("program").parameters.length === 0;
    this.open(address =>
      own.plus(address.only(...VIEW_OPTIONS)).plus(this.hardwareOf(isPlain ? family : "")));
    scrollTo(0, 0);
  }

  /** @param {string} family */
  hardwareOf(family) {
    const left = this.visited.get(family);
    return left ? left.address.only(...catalog.options.hardware, left.folder) : new Address([]);
  }

  /** Only the core knows which family a file is for, so it is tried in each of these. */
  setupsForAnyFamily() {
    const view = this.address.only(...VIEW_OPTIONS);
    return [view.plus(this.hardwareOf(this.family)), view];
  }

  /** @param {Picked} files */
  openFiles(files) {
    this.enqueue(() => this.opener.open(files).catch(error => this.opener.refuse(error.message)));
    scrollTo(0, 0);
  }

  /** @param {string} path of a stored source that is to go in the link, or empty */
  share(path) {
    this.enqueue(async () => {
      const { address, files, work } = this;
      const isRunning = !path || address.get("program") === WORK_FOLDER + path;
      const needsOwn = isRunning && address.parameters.some(([, it]) => files.isOwn(String(it)));
      if (!path) {
        showSharing(address.has("lab") ? address.with("lab", "home") : address, needsOwn, "");
        return;
      }
      await files.sendWork();
      const main = baseName(path);
      const folder = path.slice(0, -main.length);
      const names = [main, ...await this.machine.call("filesReadBy", WORK_FOLDER + path)];
      const carried = new Map(names.filter(name => work.read(folder + name) !== null)
        .map(name => [name, work.read(folder + name) || ""]));
      const setup = isRunning ? address.without("program") : new Address([]);
      showSharing(setup.with("lab"), needsOwn, await packSource(main, carried));
    });
  }

  /**
   * Opens the address that the visitor came by. Source in it is stored beside any work of theirs.
   * @param {Address} asked
   */
  async arrive(asked) {
    const typed = Address.parse(location.search);
    if (!location.hash.startsWith(SOURCE_FRAGMENT)) {
      // With a program and no file, `lab` means that program's source.
      const isBare = typed.has("lab") && !typed.get("lab");
      await this.visit(isBare ? asked.with("lab", "home") : asked);
      if (isBare && typed.has("program")) {
        const lab = await this.loadLab();
        lab.attempt(() => lab.editRunning());
      }
      return;
    }
    let path;
    try {
      const { main, files } = await unpackSource(location.hash);
      path = this.work.add(main, files);
    } catch (error) {
      await this.visit(asked);
      throw error;
    }
    const address =
      typed.with("program", WORK_FOLDER + path).with("lab", typed.has("lab") ? path : "");
    this.bar.write(address, "replaceState");
    await this.visit(address);
  }

  /**
   * Opens what the address bar holds. If that fails it stays there to be corrected, with the
   * message over as much of the set-up as works.
   * @param {Address} typed
   */
  async visit(typed) {
    const still = typed.has("paused") || matchMedia("(prefers-reduced-motion: reduce)").matches;
    let refusal = await this.launch(typed, still);
    const withCopy = refusal && await this.opener.withCopy(typed);
    const asked = withCopy || typed;
    if (withCopy) {
      refusal = await this.launch(asked, still);
    }
    this.opener.wanted = refusal ? typed : new Address([]);
    const view = asked.only("embed", "lesson", "slide", "lab", "crt");
    if (refusal && await this.launch(asked.only("program").plus(view), still)) {
      await this.launch(view, still || asked.get("program") === YOUR_COPY);
    }
    if (refusal) {
      await this.opener.explain(refusal, asked);
    } else {
      hideNotice();
    }
  }

  /**
   * Back and Forward leave the program running where they can.
   * @param {Address} address
   */
  async goBackTo(address) {
    // A live change keeps whatever machine and knobs it does not name.
    const live = catalog.options.live.filter(name => name !== "set");
    const fixed = (/** @type {Address} */ it) => `${it.without(...live, "crt", "lab")}`;
    const isSameFamily = catalog.machines.some(({ name, family }) =>
      name === address.get("machine") && family === this.family);
    const isLive = fixed(address) === fixed(this.address)
      && (isSameFamily || address.get("machine") === this.address.get("machine"));
    if (isLive && !await this.change(address)) {
      hideNotice();
    } else {
      await this.visit(address);
    }
  }

  /**
   * @param {Address} address
   * @returns {Promise<string | null>} why the machine refused it, if it did
   */
  async change(address) {
    const machineOf = (/** @type {Address} */ it) => `${it.only(...catalog.options.hardware)}`;
    if (this.hasEnded && machineOf(address) !== machineOf(this.address)) {
      return this.launch(address);
    }
    await this.files.loadFor(address.liveWords());
    const refusal = await this.machine.call("adjust", address.liveWords());
    if (!refusal) {
      await this.showSetup(address);
    }
    return refusal;
  }

  /**
   * @param {Address} address
   * @returns {Promise<string | null>} why the machine refused it. What was running then goes on
   */
  async launch(address, still = false) {
    await this.files.loadFor(address.words());
    const seconds = address.has("seconds") ? address.get("seconds") : null;
    const refusal = await this.machine.call("open", address.words(), seconds, still);
    if (!refusal) {
      this.needsKnobs = true;
      if (address.get("program") !== this.address.get("program")) {
        this.controls.showKnobs([], address);
      }
      await this.showSetup(address);
    }
    return refusal;
  }

  /**
   * Launches and records the first address that works, or explains why the last one did not.
   * @param {Address[]} addresses
   * @returns {Promise<boolean>} whether a program runs, or only waits for a choice
   */
  async launchAny([address, ...others]) {
    const refusal = await this.launch(address);
    if (refusal) {
      return await this.opener.explain(refusal, address)
        || others.length > 0 && this.launchAny(others);
    }
    hideNotice();
    this.bar.record(address);
    await this.opener.noticeLaunch(address);
    return true;
  }

  /** @param {Address} address */
  async showSetup(address) {
    const [setup, inspectors] =
      await Promise.all([this.machine.call("setup"), this.machine.call("inspectors")]);
    this.address = address;
    this.setup = setup;
    this.family = setup.family;
    const { machine } = setup;
    this.visited.set(setup.family,
      { address: address.without("seconds", "paused"), machine, folder: setup.folderOption });
    this.controls.show(setup, inspectors, address);
    this.inspectors.choose(setup.inspect);
    document.body.classList.toggle("crt", address.has("crt"));
    document.title = `${setup.program} on ${setup.machine} - Tunnel 13h`;
    markInGallery(address.get("program") || setup.program);
    typedById("full-player", HTMLAnchorElement).href = `?${address.without("embed", "lesson")}`;
    byId("next-part").hidden = setup.hasSource;
    await this.showLab();
  }

  async showLab() {
    const isOpen = this.address.has("lab");
    setPressed(byId("open-lab"), isOpen);
    if (isOpen || this.lab) {
      const lab = await this.loadLab();
      document.documentElement.classList.toggle("lab", isOpen);
      await lab.follow(this.address);
    }
  }

  /** The first picture does not wait for the lab's files. */
  loadLab() {
    this.lab = this.lab || Promise.all([
      ...LAB_STYLES.map(name => loadStyle(`player/lab/${name}.css`)),
      ...LAB_SCRIPTS.map(name => loadScript(`player/lab/${name}.js`)),
    ]).then(() => new Lab(this));
    return this.lab;
  }

  /** @param {PlayerReport} report */
  show(report) {
    this.machine.askForReport();
    if (!byId("loading").hidden) {
      byId("loading").hidden = true;
      performance.mark("first picture");
    }
    this.screens.show(report.views);
    this.toolbar.show(report);
    this.isPaused = report.paused;
    if (report.inspected) {
      this.inspectors.show(report.inspected);
    }
    if (report.status) {
      this.showStatus(report.status);
    }
    this.recorder.show();
  }

  /** @param {PlayerStatus} status */
  showStatus(status) {
    this.hasEnded = status.sides.some(side => side.ended);
    this.mouse.show(status.usesMouse);
    this.readout.show(status);
    this.timeline.show(status, this.isPaused);
    this.screens.showText(status.sides);
    this.recorder.captions = status.sides.map(side => side.caption);
    // Finding the knobs takes a moment, which the first picture should not wait for.
    if (this.needsKnobs && (status.sides[0].frames > 1 || status.still)) {
      this.needsKnobs = false;
      this.enqueue(async () =>
        this.controls.showKnobs(await this.machine.call("knobs"), this.address));
    }
  }

  /** A player that is neither seen nor heard rests, so a page can hold many. */
  holdWhileUnseen() {
    let isInView = true;
    const update = () =>
      this.machine.call("hold", !this.sound.isOn && (document.hidden || !isInView));
    document.addEventListener("visibilitychange", update);
    new IntersectionObserver(entries => {
      isInView = entries[entries.length - 1].isIntersecting;
      update();
    }).observe(byId("player"));
  }
}

/**
 * A sound card moves from one machine to the next, since programs have been set up for it.
 * @param {string} option
 */
function isPresetsOwn(option) {
  return !catalog.parts.some(({ name, role }) => name === option && role === "SOUND");
}
