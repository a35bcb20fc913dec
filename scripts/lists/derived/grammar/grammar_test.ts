import assert from "node:assert/strict";
import { test } from "node:test";
import { GERMAN } from "./german.ts";
import { SPANISH } from "./spanish.ts";

/** A grammar, a lemma with the forms that its source lists, and what must be among the guesses. */
const CASES = [
  [SPANISH, "ayudar ayudando ayuda ayuden ayudemos", "ayúdalo ayudarse ayudándome ayudémonos"],
  [SPANISH, "cuidar cuidando cuida cuidad", "cuídate cuidádmelo cuidaos cuidárselo"],
  [SPANISH, "decir diciendo diga", "dime dímelo dígale diciéndolo"],
  [SPANISH, "ratón ratones", "ratoncito"],
  [SPANISH, "vaca vacas", "vaquita vaquitas"],
  [SPANISH, "rico rica", "riquísimo riquita"],
  [GERMAN, "Haus", "Hauses Häuser Häusern"],
  [GERMAN, "Apfel", "Äpfel Äpfeln"],
  [GERMAN, "Freundin", "Freundinnen"],
  [GERMAN, "dunkel", "dunkle dunkler dunkelsten"],
  [GERMAN, "aufräumen", "aufräumt aufgeräumte aufzuräumen"],
  [GERMAN, "versprechen", "verspricht versprach versprochen"],
];

for (const [grammar, listed, wanted] of CASES) {
  const forms = listed.split(" ");
  test(`the forms of ${forms[0]} include ${wanted}`, () => {
    const guesses = grammar.guessForms(forms[0], forms);
    assert.deepEqual(wanted.split(" ").filter((form) => !guesses.includes(form)), []);
  });
}
