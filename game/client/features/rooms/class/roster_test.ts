import assert from "node:assert/strict";
import { test } from "node:test";
import { readRoster } from "./roster.ts";

const read = (text, endsInGroup) =>
  readRoster(text, endsInGroup).pupils.map(({ name, group }) => group ? `${name}/${group}` : name)
    .join("|");

test("a roster is read as people have it", () => {
  const cases = {
    "": "",
    "Mia\r\n\r\nTom O’Neil\r\n": "Mia|Tom O’Neil",
    "Names\n1. Mia\n2) Tom\n- Zoë": "Mia|Tom|Zoë",
    "Year 4 Owls\nMia\nAnne-Marie": "Mia|Anne-Marie",
    "Mia, Tom, Ava": "Mia|Tom|Ava",
    "Mia\tRed\nTom\tred\nAva\t\nBo\tBlue": "Mia/Red|Tom/Red|Ava|Bo/Blue",
    "Mia, Red\nTom, Blue\nAva": "Mia/Red|Tom/Blue|Ava",
    "Mia\tRed\n007\tRed": "Mia/Red|007/Red",
    "Mia,1\nTom,2": "Mia/1|Tom/2",
    "Mia - Red\nTom (Blue)": "Mia/Red|Tom/Blue",
    "1\tMia\tLee\tA\n2\tTom\tFox\tB": "Mia Lee/A|Tom Fox/B",
    'Name,Group\n"Lee, Mia",Red\nTom,': "Lee, Mia/Red|Tom",
    "Group\tSurname\tFirst name\tEmail\nRed\tLee\tMia\tm@example.org": "Mia Lee/Red",
    "Nom;Prénom;Groupe\nRoy;Léa;A": "Léa Roy/A",
    "Red group\nMia\nTom\nBlue:\nAva": "Mia/Red group|Tom/Red group|Ava/Blue",
    "Red: Mia, Tom\nBlue: Ava": "Mia/Red|Tom/Red|Ava/Blue",
    "Group 1\tGroup 2\nMia\tTom\n\tAva": "Mia/Group 1|Tom/Group 2|Ava/Group 2",
  };
  for (const [text, pupils] of Object.entries(cases)) assert.equal(read(text), pupils, text);
});

test("a column whose values all differ is part of the name, unless the teacher says otherwise", () => {
  const text = "Lee, Mia\nFox, Tom\nRoy, Léa\nDay, Bo\nLi, Jo";
  assert.equal(read(text), "Lee, Mia|Fox, Tom|Roy, Léa|Day, Bo|Li, Jo");
  assert.equal(readRoster(text).endsInGroup, false);
  assert.match(read(text, true), /^Lee\/Mia\|/);
  assert.equal(read("Mia\tLee\nTom\tFox", false), "Mia Lee|Tom Fox");
});
