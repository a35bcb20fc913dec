/** Which of a browser's voices suit a list. What each system ships is from Readium Speech's notes. */

export type Voice = Pick<
  SpeechSynthesisVoice,
  "name" | "voiceURI" | "lang" | "localService" | "default"
>;

/** Apple's sound effects, in the languages that it names them in. */
// deno-fmt-ignore
const NOVELTIES = new Set([
  "Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Good News", "Jester",
  "Organ", "Superstar", "Trinoids", "Whisper", "Wobble", "Zarvox",
  "Bonnes nouvelles", "Bouffon", "Bulles", "Cloches", "Mauvaises nouvelles", "Murmure", "Orgue",
  "Trinoïdes", "Violoncelles",
  "Buenas noticias", "Bufón", "Burbujas", "Campanas", "Malas noticias", "Órgano", "Superestrella",
  "Susurro", "Violonchelos",
  "Bollicine", "Brutte notizie", "Buone notizie", "Campane", "Giullare", "Organo", "Sussurro",
  "Violoncelli",
]);

/** Synthesisers that can be understood, but that nobody should learn a word's sound from. */
const ROBOT =
  /^(Eddy|Flo|Fred|Grandma|Grandpa|Jacques|Junior|Kathy|Ralph|Reed|Rocko|Sandy|Shelley)\b|espeak|speechd|com\.apple\.(eloquence|speech\.synthesis\.voice\.(?!Alex))/i;

const FINE = /natural|neural|premium|enhanced/i;

/** How Firefox begins the address of a voice from Speech Dispatcher, which speaks for Linux. */
const SPEECHD = "urn:moz-tts:speechd:";

/** Firefox calls all of Speech Dispatcher's voices remote: Mozilla's bug 1840267. */
export function isOnDevice({ localService, voiceURI }: Voice): boolean {
  return localService || voiceURI.startsWith(SPEECHD);
}

/** Speech Dispatcher lists each of eSpeak's voices again with a hundred effects, as `+whisper`. */
function isNovelty({ name, voiceURI }: Voice): boolean {
  return NOVELTIES.has(name) || (name.includes("+") && voiceURI.startsWith(SPEECHD));
}

/**
 * A voice's language and region as BCP 47 has them. Android writes `en_US`, and Firefox there
 * `eng-US-f000` or `eng-USA`.
 */
export function tagOf({ lang }: Pick<Voice, "lang">): string {
  const [code = "", ...rest] = lang.split(/[-_]/);
  const country = rest.find((part) => /^[a-z]{2,3}$/i.test(part))?.slice(0, 2);
  const region = country ?? rest.find((part) => /^\d{3}$/.test(part));
  if (!/^[a-z]{2,3}$/i.test(code)) return lang;
  return new Intl.Locale(code === "no" ? "nb" : code, { region }).toString();
}

function languageIn(tag: string): string | undefined {
  return tag.split("-")[0];
}

/**
 * The voices for `language`, best first. Those on the device lead, as they send the words nowhere.
 * Then real voices come before robots, and the list's or the player's accent before others.
 */
export function rankVoices<V extends Voice>(
  voices: readonly V[],
  language: string,
  accents: readonly string[],
): V[] {
  const wanted = tagOf({ lang: language });
  const merits = (voice: V) => [
    isOnDevice(voice),
    !ROBOT.test(`${voice.name} ${voice.voiceURI}`),
    tagOf(voice) === wanted,
    accents.includes(tagOf(voice)),
    FINE.test(`${voice.name} ${voice.voiceURI}`),
    voice.default,
    tagOf(voice) === `${wanted}-${new Intl.Locale(wanted).maximize().region}`,
  ];
  return voices
    .filter((voice) => !isNovelty(voice) && languageIn(tagOf(voice)) === languageIn(wanted))
    .map((voice) => ({ voice, merit: merits(voice).reduce((sum, is) => 2 * sum + Number(is), 0) }))
    .sort((a, b) => b.merit - a.merit)
    .map(({ voice }) => voice);
}
