import assert from "node:assert/strict";
import { test } from "node:test";
import { edition } from "../rules/testing.ts";
import { acceptName, isOffensive } from "./name_screen.ts";

const list = (text) => text.trim().split(/\s*,\s*/);

test("real names and innocent words pass, though they hold a rude word", () => {
  const names = list(`
    Scunthorpe, Penistone, Dickens, Dickson, Dickinson, Fukuda, Fukuyama, Annalise, Analiese,
    Yamashita, Matsushita, Kinoshita, Harshit, Dikshit, Cummings, Semenov, Hancock, Cockburn,
    Van Dyck, Pissarro, Nazir, Nazia, Ashkenazi, Pakistan, Montenegro, Assange, Hassan, Cassandra,
    Titus, Sexton, Essex, Nigel, Nigeria, Niger, Ana L., Chris Hitchens, Marc Unter, Tina55,
    Player455, Classy, Assassin, Cockpit, Grape Ape, Therapist, Raccoon, Spicy, Torpedo, Pedro,
    Analyst, Shiitake, Peacock, Bass Player, Mr Bob, Anushka, Mikkel, 山田太郎, Зоя, محمد, 🦊,
    <b>Al</b>, [b]Al[/b], =SUM(A1), O'Brien, Anne-Marie, Zoë
  `);
  assert.deepEqual(names.filter((name) => isOffensive(name, edition.words)), []);
});

test("rude and hateful names are caught through their disguises", () => {
  const names = list(`
    fuck, FuCkEr, xXfuckXx, motherfucker, fuuuck, f.u.c.k, f u c k, f_u_c_k you, fu ck, fück,
    ｆｕｃｋ, sh1t, $hit, shit99, s-h-i-t, shitty, shithead, bullshit, BigDick, dickhead, asshole,
    a$$hole, asshat, pen is, penis, sex, Sexy Bob, anus, rape, wanker, cunt, c u n t, b1tch, n1gger, nigga, faggot, whore,
    slut, pussy, masturbate, rapist, Hitler, AdolfHitler, h1tler, H.I.T.L.E.R, nazi, Nazi Bob,
    neonazi, KKK, Bob1488, White Power, Sieg Heil, kill jews, paki, wetback, retard, fu\u200dck
  `);
  assert.deepEqual(names.filter((name) => !isOffensive(name, edition.words)), []);
});

test("a refusal is polite, and does not repeat the name", async () => {
  await assert.rejects(acceptName("sh1t", () => edition), {
    code: "bad-name",
    message: "Sorry, that name can’t be shown to others. Please try another.",
  });
});
