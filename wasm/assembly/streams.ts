// The packed graph: its nodes depth first, in bytes that are dealt out to many streams. Bytes in one
// stream are alike, so that the compression of an ordinary web server does the rest.
// docs/dictionary.md describes the format.

// An edge is a byte: five bits for its letter, and three flags.
const LETTER_BITS: u32 = 31;
/** Stands for this letter and all later ones. The stream of late letters says how much later. */
export const LATE_LETTER: u32 = 31;
export const WORD_END: u32 = 32;
export const LAST_EDGE: u32 = 64;
/** Its target is shared with other edges, and a link byte says more. Otherwise the target follows. */
export const LINKED: u32 = 128;

/** What a link byte says of a shared target. */
export const enum Link {
  /** It follows, and takes the next number once it is complete. The leaf is number 0. */
  Follows,
  /** Its number is in the number streams. */
  Numbered,
  /** The same, and it becomes the next favourite of this link stream. */
  NewFavourite,
  /** It is the first favourite of this link stream. Higher bytes are the later ones. */
  Favourite,
}

export const FAVOURITES: u32 = 256 - Link.Favourite;

const EDGE_STREAMS: u32 = 64;
export const LINK_STREAMS: u32 = 128;
/** The low, middle and high bytes of node numbers go to this stream and the two after it. */
export const NUMBER_STREAM: u32 = LINK_STREAMS + EDGE_STREAMS;
export const LATE_STREAM: u32 = NUMBER_STREAM + 3;
export const STREAMS: u32 = LATE_STREAM + 1;
export const ROOT_STREAM: u32 = LINK_STREAMS + LETTER_BITS;

/** The count of shared nodes, then the length of each stream but the last, which has the rest. */
export const TABLE_BYTES: u32 = STREAMS * 4;

export function letterInByte(edgeByte: u32): u32 {
  return edgeByte & LETTER_BITS;
}

export function linkStream(edgeByte: u32): u32 {
  return edgeByte & (LINK_STREAMS - 1);
}

/** The stream for the first edge of the node that an edge leads to. */
export function streamBelow(edgeByte: u32): u32 {
  return LINK_STREAMS + letterInByte(edgeByte);
}

/** The stream for the edge that comes after another in its node. */
export function streamBeside(edgeByte: u32): u32 {
  return LINK_STREAMS + 32 + letterInByte(edgeByte);
}
