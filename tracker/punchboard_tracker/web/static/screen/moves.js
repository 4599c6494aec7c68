// Sorts a question's options into pieces to tap, spaces to tap, and plain buttons.

/** `picked` is the id of the piece in hand. It matters once some piece has several ways to go. */
export function sortOptions(board, question, picked) {
  const names = new Map(Object.keys(board?.spaces ?? {}).map((name) => [name.toLowerCase(), name]));
  const placed = new Map((board?.pieces ?? []).map((piece) => [piece.id, piece]));
  const options = (question?.options ?? []).map((option, index) => ({
    index,
    label: option.label,
    piece: placed.get(option.piece),
    space: (!option.piece || placed.has(option.piece)) && names.get(option.space?.toLowerCase()),
  }));
  const byPiece = grouped(options, (option) => option.piece?.id);
  const twoTaps = [...byPiece.values()].some((own) => own.length > 1);
  const inHand = twoTaps ? (byPiece.has(picked) ? picked : byPiece.keys().next().value) : null;
  const inPlay = options.filter(({ piece }) => !twoTaps || !piece || piece.id === inHand);
  const bySpace = grouped(inPlay, (option) => option.space);
  const buttons = inPlay.filter(({ piece, space }) => !space && (twoTaps || !piece));
  return { options, byPiece, bySpace, twoTaps, inHand, buttons };
}

export function grouped(items, nameOf) {
  const groups = new Map();
  for (const item of items) {
    const name = nameOf(item);
    if (name) groups.set(name, [...(groups.get(name) ?? []), item]);
  }
  return groups;
}

/** Like pieces that stand together make options that read alike, and any of them will do. */
export const areAlike = (options) => options.every(({ label }) => label === options[0].label);
