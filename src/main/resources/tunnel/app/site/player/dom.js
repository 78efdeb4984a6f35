"use strict";
/* exported byId, typedById, element, setText, setPressed, penOf, paint, place, download,
   onPlainClick */

// Helpers for the page. Text only ever goes in as text.

/** @param {string} id */
function byId(id) {
  return typedById(id, HTMLElement);
}

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} type
 */
function typedById(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof type)) {
    throw new Error(`The page has no ${type.name} called ${id}.`);
  }
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<Omit<HTMLElementTagNameMap[Tag], "style">> & { style?: string }} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag);
  Object.assign(made, properties);
  made.append(...children);
  return made;
}

/**
 * Leaves an unchanged text alone, which spares a layout.
 * @param {Node} node
 * @param {string} text
 */
function setText(node, text) {
  if (node.textContent !== text) {
    node.textContent = text;
  }
}

/** @param {HTMLElement} button @param {boolean} pressed */
function setPressed(button, pressed) {
  button.setAttribute("aria-pressed", String(pressed));
}

/**
 * With a key held, a click on a link still opens it in another tab.
 * @param {HTMLElement} link
 * @param {() => void} action
 */
function onPlainClick(link, action) {
  link.onclick = event => {
    if (!event.ctrlKey && !event.metaKey && !event.shiftKey) {
      event.preventDefault();
      action();
    }
  };
}

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
}

/**
 * Draws a picture from the worker at its own size, which uses its pixels up.
 * @param {HTMLCanvasElement} canvas
 * @param {Picture} picture
 */
function paint(canvas, { width, height, pixels }) {
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
  for (let i = 0; i < pixels.length; i++) {
    const rgb = pixels[i];
    pixels[i] = 0xFF000000 | (rgb & 0xFF) << 16 | rgb & 0xFF00 | rgb >> 16 & 0xFF;
  }
  const image = new ImageData(new Uint8ClampedArray(pixels.buffer), width, height);
  penOf(canvas).putImageData(image, 0, 0);
}

/**
 * Puts a marker over one of a picture's pixels, or hides it if there is none.
 * @param {HTMLElement} marker
 * @param {Pixel | null | undefined} pixel
 * @param {{ width: number, height: number }} picture
 */
function place(marker, pixel, picture) {
  marker.hidden = !pixel;
  if (pixel) {
    marker.style.left = `${100 * (pixel.x + 0.5) / picture.width}%`;
    marker.style.top = `${100 * (pixel.y + 0.5) / picture.height}%`;
  }
}

/** @param {string} name @param {Blob} blob */
function download(name, blob) {
  const href = URL.createObjectURL(blob);
  element("a", { href, download: name }).click();
  // The browser may still be asking where to put it.
  setTimeout(() => URL.revokeObjectURL(href), 600000);
}
