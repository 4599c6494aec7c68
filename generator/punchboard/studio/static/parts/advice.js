// Punchboard's messages are written for a terminal and a text editor. Where the studio has a
// control for the same thing, their advice is changed to name it.

const REWORDINGS = [
  [/^There is no image (".*?")/u, "There is no picture $1"],
  [
    /(placeholder is printed\.) Give its path from the game's folder\./u,
    "$1 Add it with the Pictures button, under Data.",
  ],
  [
    /(There is no picture ".*"\.) Give its path from the game's folder\./u,
    "$1 Add it with the Picture button.",
  ],
  [/Add it under icons\. Find one with: punchboard icons WORD/u, "Add it under Icons in Design."],
  [/Find one with: punchboard icons WORD/u, "Search for one with the Icon button."],
  [/name a font that has it under fonts\./u, "choose a font that has it in Design."],
  [
    /(?:enlarge the box at \S+:\d+|give the piece a larger size or a front of your own \(.*\))\.$/u,
    "give it more room in Design.",
  ],
  [/ It is used at (\S+):(\d+)\.$/u, " The design uses it ($1, line $2)."],
  [/ It is used at \(.*\.$/u, ""],
  [/ If the column means something else, add (--quantity|quantity:) none\./u, ""],
  [/print on larger paper with --paper/u, "choose larger paper under Print"],
  [/, or make it kind: board, which/u, ", or add it as a board, which"],
  [/Use --paper a4 or letter\./u, "Choose A4 or Letter under Print."],
  [/Use --dpi (\d+) or less, or --format svg\./u, "Choose $1 dpi or less, or export Drawings."],
  [/leave out --backs only\./u, "choose something else under Backs."],
  [/name the other components with --only\./u, "choose Some parts."],
  [/Add components, or start from: punchboard new/u, "Press Add to the game, under Pieces."],
  [/Remove corner, or add shape: square\./u, "Clear Round corners, or choose a square Shape."],
  [/(CSV UTF-8) or use (--encoding|encoding:) NAME\./u, "$1."],
];

export const inStudioWords = (message) =>
  REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), message);

/** What was assumed in reading a table, less any last advice on flags and keys. */
export const assumed = (remark) =>
  remark.replace(/(\.|;) [^.;]*(--\w|\w: (true|none|html|NAME)|columns: \{).*$/u, ".");
