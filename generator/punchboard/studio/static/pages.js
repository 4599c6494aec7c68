// The studio's pages, in the order of their tabs. Each is given `{game, at}`: the status and the place.

import { DesignPage } from "./design/page.js";
import { PlayPage } from "./play/page.js";

export const PAGES = {
  design: { title: "Design", view: DesignPage },
  play: { title: "Play", view: PlayPage },
};

/** What is shown when no game is open, and at `#/start`. */
export const StartPage = null;
