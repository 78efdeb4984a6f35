"use strict";

// The shapes that come from Java, for TypeScript alone: the site does not hold this file.

// From Catalog.

/**
 * @typedef {{ name: string, about: string, query: string, family: string, picture: string,
 *   group: string }} Entry
 * @typedef {{ name: string, title: string, year: number, about: string, family: string }} Preset
 * @typedef {{ title: string, address: string }} HelpLink
 * @typedef {{ name: string, title: string, role: "VIDEO" | "SOUND" | "MEMORY" | "SWITCH",
 *   choices: { name: string, label: string, title: string, year: number }[] }} Part
 * @typedef {{ gallery: Entry[], programs: string[], machines: Preset[], parts: Part[],
 *   options: { all: string[], switches: string[], hardware: string[], live: string[] },
 *   extensions: string[], sourceExtensions: string[], mostMegabytes: number, rewindMillis: number,
 *   textures: string[], mhzAtNotch: string[], ticks: { label: string, notch: number }[],
 *   files: Record<string, string>, start: string, course: string,
 *   help: { welcome: string, thingsToTry: HelpLink[], reading: HelpLink[] } }} Catalog
 */

/* exported catalog */
const catalog = /** @type {Catalog} */ ({});

// From LabFiles.

/**
 * @typedef {{ name: string, path: string, title: string, isPrimer: boolean,
 *   paragraphs: string[], hints: string[], query: string, starter: Content }} Task
 * @typedef {{ exercises: Task[], skeletons: { family: string, name: string, content: Content }[],
 *   codePage: string }} LabContents
 */

/* exported labContents */
const labContents = /** @type {LabContents} */ ({});

// From Editor.

/**
 * @typedef {{ isError: boolean, line: number, column: number, text: string }} Finding
 * @typedef {{ line: number, clocks: string, share: string, heat: number, stall: string
 *   }} MarginNote
 * @typedef {{ margin: MarginNote[], current: number[], panel: Panel, help: string,
 *   hasMoved: boolean }} Reading
 */

// From Reports.

/**
 * @typedef {{ x: number, y: number }} Pixel
 * @typedef {{ width: number, height: number, aspect: number, pixels: Int32Array }} Picture
 * @typedef {{ label: string, rate: string, shares: { text: string, share: number, part: string }[]
 *   }} Caption
 * @typedef {{ picture: Picture?, beam: Pixel?, written: Pixel? }} View no picture if unchanged
 * @typedef {{ label: string, fps: string, cost: string, details: string, time: string,
 *   seconds: number, frames: number, console: string, stopped: string, ended: boolean,
 *   budget: Record<string, number>, caption: Caption }} Side
 * @typedef {{ sides: Side[], still: boolean, motion: string, behind: boolean, remark: string,
 *   clocks: number, instructions: number, busyMillis: number, earliest: number, now: number,
 *   latest: number, usesMouse: boolean }} PlayerStatus
 * @typedef {{ views: View[], paused: boolean, fast: boolean, status?: PlayerStatus,
 *   inspected?: Panel? }} PlayerReport
 * @typedef {{ program: string, about: string, textured: boolean, machine: string, family: string,
 *   mhz: string, notch: number, parts: Record<string, string>, speed: string, inspect: string,
 *   hasSource: boolean, folderOption: string }} Setup
 * @typedef {{ name: string, about: string, min: number, max: number, live: boolean, value: number
 *   }} Knob
 */

// From PanelFields.

/**
 * @typedef {{ id: string, title: string, frame: Picture, aspect: number, lines: string[],
 *   marks: (Pixel & { width: number, height: number, ring: boolean })[], rowLabels: string[],
 *   columns: number }} PanelPicture
 * @typedef {{
 *   text: { text: string, tone: string },
 *   controls: {
 *     controls: { kind: string, id: string, label: string, hint: string, on: boolean }[] },
 *   pictures: { pictures: PanelPicture[] },
 *   values: { values: { name: string, text: string, tone: string }[] },
 *   plot: { title: string, points: Float32Array, tone: string },
 *   meters: { meters: { name: string, figure: string, level: number, swatch?: string }[] },
 *   rows: { id: string, focus: number, rows?: { text: string, comment: string }[],
 *     marks: { row: number, figure: string, heat: number, breakpoint: boolean,
 *       current: boolean }[] }
 *   }} Blocks
 * @typedef {{ [Kind in keyof Blocks]: Blocks[Kind] & { kind: Kind } }[keyof Blocks]} Block
 * @typedef {{ blocks: Block[], screenMark: Pixel? }} Panel
 */

// BrowserPlayer's methods, and the worker around it. A string that may be null is a refusal.

/**
 * @typedef {{
 *   addFile(name: string, content: Int8Array): string | null,
 *   programsIn(name: string): string[],
 *   removeFile(name: string): void,
 *   filesReadBy(source: string): string[],
 *   sources(): { name: string, content: Int8Array }[],
 *   textureOf(pixels: Int32Array): Int8Array,
 *   adjust(words: string[]): string | null,
 *   togglePause(): void,
 *   toggleFastForward(): void,
 *   stepFrame(): void,
 *   skipPart(): void,
 *   preview(millis: number): void,
 *   rewindTo(millis: number): void,
 *   mouse(dx: number, dy: number, buttons: number): void,
 *   key(name: string, character: number, down: boolean): void,
 *   setup(): Setup,
 *   knobs(): Knob[],
 *   inspectors(): string[],
 *   leaveInspector(): void,
 *   pointAt(picture: string, x: number, y: number): void,
 *   choose(id: string, value: string): void,
 *   edit(name: string, text: string, breakpoints: Int32Array): void,
 *   diagnose(): Finding[],
 *   debug(caretLine: number): Reading,
 *   hover(line: number, column: number): string,
 *   chooseInDebugger(id: string, value: string): void,
 *   pauseInEditor(): void,
 *   stepInstruction(): void,
 *   stepOver(): string | null,
 *   runToLine(line: number): string | null,
 *   check(isNew: boolean): Panel & { hasMore: boolean, passed: boolean },
 *   compareBuilds(): string | null,
 *   leaveEditor(): void,
 *   exerciseOf(name: string): string,
 * }} CoreCalls
 * @typedef {CoreCalls & {
 *   open(words: string[], seconds: string | null): string | null,
 *   millisUntilDue(): number,
 *   playSlice(): Int16Array,
 *   report(withStatus: boolean): PlayerReport,
 *   inspect(): Panel | null,
 * }} BrowserPlayer
 * @typedef {{
 *   load(module: ArrayBuffer): Promise<void>,
 *   open(words: string[], seconds: string | null, still: boolean): string | null,
 *   hold(held: boolean): void,
 *   check: CoreCalls["check"],
 * }} WorkerCalls
 * @typedef {CoreCalls & WorkerCalls} Calls
 * @typedef {{ report(report: PlayerReport): void, samples(samples: Int16Array): void,
 *   failure(reason: string): void }} MachineListeners
 * @typedef {{ instance: WebAssembly.Instance, exports: { BrowserPlayer: new () => BrowserPlayer }
 *   }} Core
 */

// What the worker's and the browser's globals have that TypeScript's library lacks.

/* exported TeaVM, CompressionStream, DecompressionStream */
const TeaVM =
  /** @type {{ wasmGC: { load(module: ArrayBuffer, options: object): Promise<Core> } }} */ ({});
const CompressionStream = /** @type {new (format: string) => TransformStream} */ ({});
const DecompressionStream = /** @type {new (format: string) => TransformStream} */ ({});

// As much of CodeMirror 5 as the lab uses. Its lines count from 0.

/**
 * @typedef {{ line: number, ch: number, xRel?: number }} TextPlace
 * @typedef {{
 *   on(event: string, listener: (view: TextView, line: number) => void): void,
 *   operation(changes: () => void): void,
 *   swapDoc(document: object): void,
 *   refresh(): void,
 *   focus(): void,
 *   getValue(): string,
 *   replaceRange(text: string, from: TextPlace, to: TextPlace): void,
 *   posFromIndex(index: number): TextPlace,
 *   coordsChar(point: { left: number, top: number }, relativeTo: string): TextPlace,
 *   getCursor(): TextPlace,
 *   setCursor(place: TextPlace): void,
 *   scrollIntoView(place: TextPlace, margin: number): void,
 *   lineCount(): number,
 *   lineInfo(line: number): { gutterMarkers?: Record<string, HTMLElement> },
 *   setGutterMarker(line: number, gutter: string, marker: HTMLElement | null): void,
 *   addLineClass(line: number, where: string, name: string): void,
 *   removeLineClass(line: number, where: string, name: string): void,
 * }} TextView
 * @typedef {{
 *   (parent: HTMLElement, options: object): TextView,
 *   Doc(text: string, mode: string): object,
 *   defineSimpleMode(name: string, states: object): void,
 * }} TextLibrary
 */

/* exported CodeMirror */
const CodeMirror = /** @type {TextLibrary} */ ({});
