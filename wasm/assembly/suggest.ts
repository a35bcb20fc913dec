// Finds the words that a typed text was most likely meant for. A word's cost is its rarity plus the
// cheapest slips that turn it into the text; ../suggest/ says what those are.
//
// This is a beam search. A guess is a prefix that explains the text up to some place. Each place
// keeps only its most promising guesses, and the places are taken in order.

import { firstOf, Letters, only } from "./alphabet";
import { edgeAfter, endsWord } from "./edge";
import { lettersAfter, MAX_LENGTH, rootEdge } from "./graph";
import { allocate } from "./memory";
import { emitAndGoOn, flush, spell, startOutput } from "./output";
import { hashAfter, laterLetters, narrowed, RARE, rarityOf } from "./suggest_outlook";

/** The letter that follows a word's last. */
const END: u32 = 0;

/** The most guesses that a place keeps, and the most words that the last one does. */
const BEAM: u32 = 20;
const MAX_SUGGESTIONS: u32 = 12;
/** How far a guess may trail the best of its place. */
const MAX_LAG: u32 = 110;
/** What a guess can expect to pay if no word goes on by the next typed letter. */
const DEAD_END: u32 = 20;
/** The same for each typed letter to come that none of its words has. */
const ABSENT_LETTER: u32 = 28;
/** Rare words are so many that they would crowd out the others. */
const CROWDING: u32 = 20;
/** A word that costs this much more than the best is not worth offering. */
const MAX_GAP: u32 = 55;

@unmanaged
class Guess {
  from: Guess | null;
  /** What it adds to `from`, packed as in a move. */
  letters: u32;
  edge: u32;
  hash: u32;
  /** The cost of its slips. */
  spent: u32;
  /** That of its commonest word. */
  rarity: u32;

  static at(index: u32): Guess {
    return changetype<Guess>(guesses + index * offsetof<Guess>());
  }
}

/** The place before a letter of the text, or the last one, where guesses are whole words. */
@unmanaged
class Place {
  /** The set of that letter alone, or an empty one for a character outside the alphabet. */
  typed: Letters;
  /** The letters that it may be at next to no cost: those that differ only by an accent. */
  alike: Letters;
  /** The letters from here on, but for those that have others alike. */
  remaining: u32;
  moves: usize;
  /** How many guesses it keeps, and how many it has. */
  width: u32;
  count: u32;
  /** A new guess must cost less than this. */
  bound: u32;

  static at(index: u32): Place {
    return changetype<Place>(places + index * PLACE_BYTES);
  }

  /** The guesses follow, cheapest first: a cost in 16 bits, a guess's number in 16, and its hash. */
  entry(index: u32): u64 {
    return load<u64>(changetype<usize>(this) + (index << 3), offsetof<Place>());
  }

  setEntry(index: u32, entry: u64): void {
    store<u64>(changetype<usize>(this) + (index << 3), entry, offsetof<Place>());
  }
}

/** With an entry to spare, which the dearest guess is pushed into. */
const PLACE_BYTES: u32 = offsetof<Place>() + 8 * (BEAM + 1);
/** One for each letter of the longest text, one for its `END`, and the last. */
const MAX_PLACES: u32 = MAX_LENGTH + 2;
const MAX_GUESSES: u32 = 1 << 14;

let places: usize = 0;
let guesses: usize = 0;
let guessCount: u32 = 0;
let lastPlace: u32 = 0;
/** The place whose guesses are being extended, and how many of them have been begun. */
let current: u32 = 0;
let begun: u32 = 0;

function guessOf(entry: u64): Guess {
  return Guess.at(<u16>(entry >> 32));
}

function costOf(entry: u64): u32 {
  return <u32>(entry >> 48);
}

function waysOn(edge: u32): Letters {
  return lettersAfter(edge) | <Letters>endsWord(edge);
}

/** The edge by one of `waysOn`. No way leads on from the one by `END`. */
function edgeBy(edge: u32, letter: u32): u32 {
  return letter === END ? 0 : edgeAfter(edge, letter);
}

// A move is a slip that fits the text at some place: its cost in the low 8 bits, then how many typed
// letters it takes in 3, then the meant letters after the first. Each letter has 7 bits, of which the
// top one is set. A place has a list of moves for each first meant letter, and one for none. Each is
// sorted by cost, and ends in `LAST_MOVE`. Before the lists come 16 sets, of the first letters that
// have a move under 8, under 16 and so on, and then the lists' offsets in 16 bits each.
const LETTER_MARK: u32 = 64;
const NO_LETTER: u32 = 64;
const LAST_MOVE: u32 = 255;
const BANDS: u32 = 16;

function firstLetters(moves: usize, room: u32): Letters {
  return load<Letters>(moves + (min(room >> 3, BANDS - 1) << 3));
}

function movesBy(moves: usize, letter: u32): usize {
  return moves + load<u16>(moves + (letter << 1), BANDS << 3);
}

@inline
function newGuess(
  from: Guess | null,
  letters: u32,
  edge: u32,
  hash: u32,
  spent: u32,
  rarity: u32,
): Guess {
  const guess = Guess.at(guessCount++);
  guess.from = from;
  guess.letters = letters;
  guess.edge = edge;
  guess.hash = hash;
  guess.spent = spent;
  guess.rarity = rarity;
  return guess;
}

/** Ranks the next guess to be made among those of a place, unless its prefix is there for less. */
function rank(to: u32, cost: u32, hash: u32): bool {
  const place = Place.at(to);
  const first = to === current ? begun : 0;
  let index: u32 = 0;
  while (index < place.count && <u32>place.entry(index) !== hash) index++;
  if (index === place.count) place.count = min(index + 1, place.width);
  else if (index < first || costOf(place.entry(index)) <= cost) return false;
  for (; index > first && costOf(place.entry(index - 1)) > cost; index--) {
    place.setEntry(index, place.entry(index - 1));
  }
  place.setEntry(index, (<u64>cost << 48) | (<u64>guessCount << 32) | hash);
  place.bound = min(place.bound, cost + (to === lastPlace ? MAX_GAP : MAX_LAG));
  if (place.count === place.width) {
    place.bound = min(place.bound, costOf(place.entry(place.count - 1)));
  }
  return true;
}

/** Offers a place the guess that adds `letters` to `from`, and so reaches `edge`. */
@inline
function offer(to: u32, from: Guess, letters: u32, edge: u32, hash: u32, spent: u32): void {
  const place = Place.at(to);
  let cost = spent;
  if (to < lastPlace) {
    cost += (waysOn(edge) & (place.typed | place.alike)) === 0 ? DEAD_END : 0;
    cost += ABSENT_LETTER * popcnt(place.remaining & ~laterLetters(edge));
  }
  if (cost + from.rarity >= place.bound) return;
  const rarity = from.rarity === RARE ? RARE : rarityOf(hash);
  cost += rarity;
  if (cost >= Place.at(lastPlace).bound) return;
  if (rarity === RARE && to < lastPlace) cost += CROWDING;
  if (cost < place.bound && guessCount < MAX_GUESSES && rank(to, cost, hash)) {
    newGuess(from, letters, edge, hash, spent, rarity);
  }
}

/** Offers the word, if it is one, that goes on from there just as the text does from `start`. */
function finish(start: u32, from: Guess, letters: u32, edge: u32, hash: u32, spent: u32): void {
  if (spent + from.rarity >= Place.at(lastPlace).bound) return;
  if ((Place.at(start).remaining & ~laterLetters(edge)) !== 0) return;
  for (let index = start; index < lastPlace; index++) {
    const typed = Place.at(index).typed;
    if ((waysOn(edge) & typed) === 0) return;
    edge = edgeBy(edge, firstOf(typed));
    hash = hashAfter(hash, firstOf(typed));
  }
  if (guessCount + lastPlace >= MAX_GUESSES) return;
  for (let index = start; index < lastPlace; index++) {
    from = newGuess(from, letters, 0, 0, spent, from.rarity);
    letters = LETTER_MARK | firstOf(Place.at(index).typed);
  }
  offer(lastPlace, from, letters, edge, hash, spent);
}

/** Tries the moves in a list that cost no more than `room`. They all start with `first`. */
@inline
function tryMoves(list: usize, room: u32, from: Guess, first: u32, start: u32, startHash: u32): void {
  for (let move = load<u32>(list); (move & 255) <= room; move = load<u32>((list += 4))) {
    const to = current + ((move >> 8) & 7);
    const spent = from.spent + (move & 255);
    if (spent + from.rarity >= Place.at(to).bound && from.spent !== 0) continue;
    let edge = start;
    let hash = startHash;
    let rest = move >> 11;
    for (; rest !== 0 && (waysOn(edge) & only(rest & 63)) !== 0; rest >>= 7) {
      edge = edgeBy(edge, rest & 63);
      hash = hashAfter(hash, rest & 63);
    }
    if (rest !== 0) continue;
    const letters = ((move >> 11) << 7) | first;
    offer(to, from, letters, edge, hash, spent);
    if (from.spent === 0) finish(to, from, letters, edge, hash, spent);
  }
}

/** Goes on from a guess by the letter that was typed. */
@inline
function follow(from: Guess): void {
  const typed = Place.at(current).typed;
  if ((waysOn(from.edge) & typed) === 0) return;
  const letter = firstOf(typed);
  const edge = edgeBy(from.edge, letter);
  offer(current + 1, from, LETTER_MARK | letter, edge, hashAfter(from.hash, letter), from.spent);
}

/** Goes on from a guess by each move that costs no more than `room`. */
function slip(from: Guess, moves: usize, room: u32): void {
  tryMoves(movesBy(moves, NO_LETTER), room, from, 0, from.edge, from.hash);
  const ways = waysOn(from.edge) & firstLetters(moves, room);
  for (let letters = ways; letters !== 0; letters &= letters - 1) {
    const letter = firstOf(letters);
    const edge = edgeBy(from.edge, letter);
    const hash = hashAfter(from.hash, letter);
    tryMoves(movesBy(moves, letter), room, from, LETTER_MARK | letter, edge, hash);
  }
}

/** Spells a guess's prefix, and returns its length. */
function spellGuess(guess: Guess | null): u32 {
  if (guess === null) return 0;
  let length = spellGuess(guess.from);
  for (let letters = guess.letters; (letters & 63) !== END; letters >>= 7) spell(letters & 63, length++);
  return length;
}

/** Sets the typed letter at a place, or -1 for another character, and the moves that fit there. */
export function setTyped(index: u32, letter: i32, moves: usize): void {
  if (places === 0) {
    places = allocate(MAX_PLACES * PLACE_BYTES);
    guesses = allocate(MAX_GUESSES * offsetof<Guess>());
  }
  Place.at(index).typed = letter < 0 ? 0 : only(letter);
  Place.at(index).alike = firstLetters(moves, 0);
  Place.at(index).moves = moves;
}

function clearPlaces(): void {
  // Short prefixes branch widely and are slow to extend, so in a long text the beam starts narrow.
  const firstWidth = <u32>max(20 - 2 * <i32>lastPlace, 2);
  let remaining: u32 = 0;
  for (let index = <i32>lastPlace; index >= 0; index--) {
    const place = Place.at(index);
    if (index < <i32>lastPlace && place.alike === 0) remaining |= narrowed(place.typed & ~only(END));
    place.remaining = remaining;
    place.width = index === <i32>lastPlace ? MAX_SUGGESTIONS : min(firstWidth + 3 * index, BEAM);
    place.count = 0;
    place.bound = u16.MAX_VALUE;
  }
  guessCount = 0;
}

/** Goes on from a guess by the typed letter, and by each move that may lead to a word worth offering. */
function extend(guess: Guess, moves: usize, budget: u32, room: i32): void {
  const toSpare = <i32>(Place.at(lastPlace).bound - guess.spent - guess.rarity);
  if (toSpare <= 0) return;
  follow(guess);
  room = min(min(room, toSpare), <i32>min(budget - guess.spent, LAST_MOVE - 1));
  if (room > 0) slip(guess, moves, room);
}

/** Extends the current place's guesses that have slipped, and those that join it meanwhile. */
function extendBeam(budget: u32): void {
  const place = Place.at(current);
  for (begun = 0; begun < place.count; ) {
    const entry = place.entry(begun++);
    const room = <i32>(MAX_LAG + costOf(place.entry(0)) - costOf(entry));
    if (guessOf(entry).spent !== 0) extend(guessOf(entry), place.moves, budget, room);
  }
}

/** The guess that adds the typed letter to `from` at no cost, if a word goes on that way. */
function exactlyAfter(from: Guess): Guess | null {
  const typed = Place.at(current).typed;
  if ((waysOn(from.edge) & typed) === 0 || guessCount === MAX_GUESSES) return null;
  const letter = firstOf(typed);
  const hash = hashAfter(from.hash, letter);
  return newGuess(from, LETTER_MARK | letter, edgeBy(from.edge, letter), hash, 0, rarityOf(hash));
}

/**
 * Lists the likeliest words for the `length` places that are set, the last of which is `END`. A
 * word's first letter has `firstMoves`, and its slips may cost `budget` in all.
 */
export function listSuggestions(length: u32, firstMoves: usize, budget: u32): void {
  lastPlace = length;
  clearPlaces();
  // The guess that has not slipped goes first, and needs no room in a beam. So no word that is one
  // slip away is lost, and such a word bounds the rest of the search.
  let exact: Guess | null = newGuess(null, 0, rootEdge, 0, 0, 0);
  for (current = begun = 0; current < lastPlace && exact !== null; current++) {
    extend(exact, current === 0 ? firstMoves : Place.at(current).moves, budget, i32.MAX_VALUE);
    exact = exactlyAfter(exact);
  }
  for (current = 0; current < lastPlace; current++) extendBeam(budget);

  startOutput(MAX_SUGGESTIONS);
  const words = Place.at(lastPlace);
  for (let index: u32 = 0; index < words.count; index++) {
    const entry = words.entry(index);
    if (costOf(entry) <= words.bound) emitAndGoOn(true, spellGuess(guessOf(entry)));
  }
  flush();
}
