// The studio's pages, in the order of their tabs. Each is given `{game, at}`: the status and the place.

import { BalancePage } from "./balance/page.js";
import { DataPage } from "./data/page.js";
import { DesignPage } from "./design/page.js";
import { PiecesPage } from "./pieces/page.js";
import { PlayPage } from "./play/page.js";
import { PrintPage } from "./print/page.js";

export const PAGES = {
  pieces: { title: "Pieces", view: PiecesPage },
  data: { title: "Data", view: DataPage },
  design: { title: "Design", view: DesignPage },
  print: { title: "Print", view: PrintPage },
  play: { title: "Play", view: PlayPage },
  balance: { title: "Balance", view: BalancePage },
};

/** What is shown when no game is open, and at `#/start`. */
export { StartPage } from "./start/page.js";
