// The table's build code and its printed pieces, which the host draws after the table is set.

import { h, request } from "./dom.js";

const TRIES = 4;
const failures = new Map();
const resting = new Set();

export const printed = { build: null, pieces: [] };

/** Asks for as long as the sheet that is open now stays open. */
export async function loadPieces(phone) {
  const { sheet } = phone;
  failures.clear();
  for (let ready = false; !ready && phone.sheet === sheet; ) {
    const answer = await request(`${phone.connection.path}/pieces`).catch(() => null);
    if (!answer?.ok) return;
    Object.assign(printed, answer.json);
    ready = answer.json.ready;
    phone.draw();
  }
}

/** Pictures are drawn last, so one that is missing is asked for again a few times. */
export function likeness(phone, { hash }) {
  const failed = failures.get(hash) ?? 0;
  if (resting.has(hash) || failed >= TRIES) return null;
  const onerror = () => {
    failures.set(hash, failed + 1);
    resting.add(hash);
    setTimeout(() => resting.delete(hash) && phone.draw(), 1000 * 2 ** failed);
    phone.draw();
  };
  const src = `${phone.connection.path}/pieces/${hash}.svg`;
  return h("img.likeness", { loading: "lazy", alt: "", src, onerror });
}
