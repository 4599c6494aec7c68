// A face or a page as the engine painted it.

import { html } from "../ui.js";

const MOST_PIXELS = 4096;

/** Sizes come in steps, so that zooming mostly reuses the pictures that the browser has. */
export function pictureAddress({ picture, width, height }, scale) {
  const length = Math.max(width, height) * scale * window.devicePixelRatio * 1.3;
  const steps = Math.ceil(2 * Math.log2(Math.max(length, 64)));
  return `/pictures/${picture}/${Math.min(Math.round(2 ** (steps / 2)), MOST_PIXELS)}.png`;
}

/** `face` is `{picture, width, height}` in millimetres, and `scale` is screen pixels to one. */
export function Face({ face, scale, description }) {
  return html`<img class="face" loading="lazy" draggable=${false} alt=${description}
    src=${pictureAddress(face, scale)}
    width=${Math.round(face.width * scale)} height=${Math.round(face.height * scale)} />`;
}
