import assert from "node:assert/strict";
import { test } from "node:test";
import { isOnDevice, rankVoices } from "./voices.ts";

/** Each line is a name and a tag, then a URI, `remote` or `default` if it has them. */
const voicesOf = (...lines) =>
  lines.map((line) => {
    const [name, lang, more = name] = line.split("|");
    return {
      name,
      lang,
      voiceURI: more,
      localService: more !== "remote",
      default: more === "default",
    };
  });

/** Firefox on Linux calls each of the system's voices remote. */
const speechdVoicesOf = (...lines) =>
  voicesOf(...lines).map((voice) => ({
    ...voice,
    voiceURI: `urn:moz-tts:speechd:${encodeURI(voice.name)}?${voice.lang}`,
    localService: false,
  }));

/** Extracts of what each system lists, in its order. The names are as Readium Speech records them. */
const SYSTEMS = {
  "Chrome on a Mac": voicesOf(
    "Albert|en-US",
    "Amélie|fr-CA",
    "Bad News|en-US",
    "Daniel (English (United Kingdom))|en-GB",
    "Eddy (English (United States))|en-US",
    "Eddy (French (France))|fr-FR",
    "Fred|en-US",
    "Jacques|fr-FR",
    "Samantha|en-US",
    "Thomas|fr-FR",
    "Google UK English Female|en-GB|remote",
  ),
  "Safari, in German": voicesOf(
    "Glocken|en-US|com.apple.speech.synthesis.voice.Bells",
    "Flo|de-DE|com.apple.eloquence.de-DE.Flo",
    "Anna|de-DE|com.apple.voice.compact.de-DE.Anna",
    "Petra|de-DE|com.apple.voice.enhanced.de-DE.Petra",
    "Samantha|en-US|com.apple.voice.compact.en-US.Samantha",
  ),
  "ChromeOS": voicesOf(
    "eSpeak English|en",
    "eSpeak Welsh|cy",
    "Chrome OS US English 1|en-US",
    "Google US English 5 (Natural)|en-US",
  ),
  "Chrome on Android": voicesOf(
    "English India|en_IN",
    "English United Kingdom|en_GB",
    "Norwegian Norway|nb_NO",
  ),
  "Firefox on Android": voicesOf("en-US|eng-US-f000", "fr-FR|fra-FRA-default", "uk-UA|ukr-UA-f000"),
  "Firefox on Linux": speechdVoicesOf(
    "English (Caribbean)|en-029",
    "English (America)+Demonic|en-US",
    "English (America)|en-US",
    "Spanish (Latin America)|es-419",
    "Spanish (Spain)|es",
  ),
  "Edge on Windows": voicesOf(
    "Microsoft David - English (United States)|en-US|default",
    "Microsoft Sonia Online (Natural) - English (United Kingdom)|en-GB|remote",
    "Microsoft Nia Online (Natural) - Welsh (United Kingdom)|cy-GB|remote",
  ),
};

for (
  const [system, language, accent, best] of [
    ["Chrome on a Mac", "en", "en-US", "Samantha"],
    ["Chrome on a Mac", "en", "en-GB", "Daniel (English (United Kingdom))"],
    ["Chrome on a Mac", "fr", "en-US", "Thomas"],
    ["Chrome on a Mac", "fr-CA", "fr-FR", "Amélie"],
    ["Chrome on a Mac", "it", "en-US", undefined],
    ["Safari, in German", "de", "de-DE", "Petra"],
    ["Safari, in German", "en", "de-DE", "Samantha"],
    ["ChromeOS", "en", "en", "Google US English 5 (Natural)"],
    ["ChromeOS", "cy", "en-GB", "eSpeak Welsh"],
    ["Chrome on Android", "en", "en-GB", "English United Kingdom"],
    ["Chrome on Android", "no", "en-GB", "Norwegian Norway"],
    ["Firefox on Android", "en", "en-US", "en-US"],
    ["Firefox on Android", "fr", "en-US", "fr-FR"],
    ["Firefox on Android", "uk", "en-US", "uk-UA"],
    ["Firefox on Linux", "en", "en-US", "English (America)"],
    ["Firefox on Linux", "es", "en-US", "Spanish (Spain)"],
    ["Edge on Windows", "en", "en-GB", "Microsoft David - English (United States)"],
    ["Edge on Windows", "cy", "en-GB", "Microsoft Nia Online (Natural) - Welsh (United Kingdom)"],
  ]
) {
  test(`${system} says ${language} to a speaker of ${accent} with ${best}`, () => {
    assert.equal(rankVoices(SYSTEMS[system], language, [accent])[0]?.name, best);
  });
}

test("a novelty voice is never offered", () => {
  assert.deepEqual(rankVoices(voicesOf("Bells|en-US|default", "Cloches|en-US"), "en", []), []);
  assert.deepEqual(rankVoices(speechdVoicesOf("English (America)+whisper|en-US"), "en", []), []);
});

test("a voice is on the device if the browser says so, or if it is Linux's own", () => {
  assert.ok(SYSTEMS["Firefox on Linux"].every(isOnDevice));
  assert.deepEqual(SYSTEMS["Edge on Windows"].map(isOnDevice), [true, false, false]);
});
