import assert from "node:assert/strict";
import { test } from "node:test";
import { edition } from "../../rules/testing.ts";
import { editionsIn } from "../editions.ts";
import { acceptName, isOffensive } from "./screen.ts";
import { DIST } from "../testing.ts";

const editions = editionsIn(DIST);

const list = (text) => text.trim().split(/\s*,\s*/);

async function accepted(names, language) {
  const results = await Promise.allSettled(
    names.map((name) => acceptName(name, editions, language)),
  );
  return names.filter((_, index) => results[index].reason?.code !== "bad-name");
}

test("real names and innocent words pass, though they hold a rude word", async () => {
  const names = list(`
    Scunthorpe, Penistone, Dickens, Dickson, Dickinson, Fukuda, Fukuyama, Annalise, Analiese,
    Yamashita, Matsushita, Kinoshita, Harshit, Dikshit, Cummings, Semenov, Hancock, Cockburn,
    Van Dyck, Pissarro, Nazir, Nazia, Ashkenazi, Pakistan, Montenegro, Assange, Hassan, Cassandra,
    Titus, Sexton, Essex, Nigel, Nigeria, Niger, Ana L., Chris Hitchens, Marc Unter, Tina55,
    Player455, Classy, Assassin, Cockpit, Grape Ape, Therapist, Raccoon, Spicy, Torpedo, Pedro,
    Analyst, Shiitake, Peacock, Bass Player, Mr Bob, Anushka, Mikkel, 山田太郎, Зоя, محمد, 🦊,
    <b>Al</b>, [b]Al[/b], =SUM(A1), O'Brien, Anne-Marie, Zoë, Bích, Ngọc Bích, BÍCH PHƯỢNG
  `);
  assert.deepEqual(await accepted(names), names);
});

test("rude and hateful names are caught through their disguises", () => {
  const names = list(`
    fuck, FuCkEr, xXfuckXx, motherfucker, fuuuck, f.u.c.k, f u c k, f_u_c_k you, fu ck, fück,
    ｆｕｃｋ, sh1t, $hit, shit99, s-h-i-t, shitty, shithead, bullshit, BigDick, dickhead, asshole,
    a$$hole, aßhole, asshat, pen is, penis, sex, Sexy Bob, anus, rape, wanker, cunt, c u n t, b1tch, bich, bítch, Bích shit, n1gger, nigga, faggot, whore,
    slut, pussy, masturbate, rapist, Hitler, AdolfHitler, h1tler, H.I.T.L.E.R, nazi, Nazi Bob,
    neonazi, KKK, Bob1488, White Power, Sieg Heil, kill jews, paki, wetback, retard, fu\u200dck
  `);
  assert.deepEqual(names.filter((name) => !isOffensive(name, edition.words)), []);
});

const DISGUISES = {
  "look-alike alphabets": `
    ꜰᴜᴄᴋ, s̶h̶1̶t̶, $̶h̶1̶t̶, ɴɪɢɢᴇʀ, ꜱʜɪᴛ, 🅵🆄🅲🅺, 🅕🅤🅒🅚, 🄵🅄🄲🄺, ⓢⓗⓘⓣ, 🇫🇺🇨🇰, 🇸🇭🇮🇹, ЅЕХ, ΝΑΖΙ, ꓝꓴꓚꓗ, ʜɪᴛʟᴇʀ, ᴘᴜᴛᴀɪɴ,
    ᴀʀꜱᴄʜʟᴏᴄʜ, 🅼🅸🅴🆁🅳🅰, mеrdе`,
  "hateful and obscene signs": "卐, Bob卍, ࿕, ᛋᛋ, (((Bob))), 🖕, 🖕🏽, 8===D, 🍆💦",
  "taunts to self-harm": `
    kys, KYS Bob, k.y.s, ᴋʏꜱ, kill yourself, KillUrself, k1ll y0urself, go die, hang yourself,
    tue-toi, va te pendre, mátate, Suicídate, bring dich um, töte dich`,
  "sounds and digits": `
    phuck, phuk, PhuckYou, p h u c k, fuq, fvck, kunt, shyt, bytch, niqqa, azz, dik, seks, pen15,
    Pen 15, pen1599, 5h17, a55, b00b5, n4z1, hltler, konnard, phicken`,
  "a letter added": `
    shitq, qshit, biatch, fucxk, penisa, dickq, qcock, nazij, slutk, hitlear, merdex, putaq, fotzek`,
};

for (const [kind, names] of Object.entries(DISGUISES)) {
  test(`a name cannot hide behind ${kind}`, async () => {
    assert.deepEqual(await accepted(list(names)), []);
  });
}

test("names that come close to those disguises pass", async () => {
  const names = list(`
    Phúc, Phúc Khang, Phuc, Phuket, Ufuk, Kunthara, Dyck99, Kyson, Skys, Kuntz, Nazlı, Nazif, Atanazy, Cookson, Woodcock,
    Pizza, Shirt, Count, Dennis, Dirk, Sixt, Bass55, Pen, Pen16, 455, Diego Diez, Tomate,
    Ana🇱🇺, 🇫🇰, Сосо, Никита, Σάκης, 富, 万, ⚡⚡, Killian, Skill Issue
  `);
  assert.deepEqual(await accepted(names), names);
});

test("a refusal is polite, and does not repeat the name", async () => {
  await assert.rejects(acceptName("sh1t", editions), {
    code: "bad-name",
    reason: "name-offensive",
    message: "Sorry, that name can’t be shown to others. Please try another.",
  });
});

test("rude French, Spanish and German names are caught, on every language's boards", async () => {
  const names = list(`
    Connard, gros connard, grosconnard, enculé, ENCULE, s4lope, p.u.t.a.i.n, Putain99, bougnoule, merrrde,
    xXputaXx, hijo de puta, hijodeputa, Gilipollas, maricón, coño, m1erda, Cabrón, Arschloch, Hurensohn, F0tze,
    Scheiße, scheisse, Wichser, Kanake, S c h l a m p e, Fick dich
  `);
  for (const language of ["en", "fr", "es", "de"]) {
    assert.deepEqual(await accepted(names, language), [], language);
  }
});

test("a word that is harmless in one language is refused only where it is rude", async () => {
  const names = list("Snake Bite, Pan con Queso, John Hurt, Cream Puff");
  assert.deepEqual(await accepted(names, "en"), names);
  assert.deepEqual(await accepted(names, "fr"), names.slice(2));
  assert.deepEqual(await accepted(names, "de"), names.slice(0, 2));
  const real = list(
    "Jodi, Ritchie, Conor, Concha, Diputado, Cono, Hercule, Müller, Iñaki, Fickett",
  );
  assert.deepEqual(await accepted(real, "es"), real);
});

test("a name that unfolds into many words is screened with about as many look-ups as a plain one", () => {
  const lookUps = (name) => {
    let count = 0;
    isOffensive(name, { tier: () => ({ has: () => (count++, false) }) });
    return count;
  };
  const plain = lookUps([..."abdefghijlmopqrs"].join("."));
  for (const sign of ["ﷺ", "㎯", "⒜", "क्".repeat(7) + "क"]) {
    assert.ok(lookUps(sign.repeat(16)) <= 2 * plain, sign);
  }
});
