// Finds pieces by the words in their cells, however accents, quotes and dashes are typed.

const plain = (text) =>
  text
    .replace(/[‘’ʼ´`]/g, "'")
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[“”„]/g, '"')
    .replace(/[–—−]/g, "-")
    .toLowerCase();

const wordsOf = new WeakMap();

/** Gives a test of whether a piece has every word that is sought. */
export function matching(sought) {
  const words = plain(sought).split(/\s+/).filter(Boolean);
  return (piece) => {
    if (words.length && !wordsOf.has(piece)) {
      wordsOf.set(piece, plain([piece.title, ...piece.data.map(([, cell]) => cell)].join(" ")));
    }
    return words.every((word) => wordsOf.get(piece).includes(word));
  };
}
