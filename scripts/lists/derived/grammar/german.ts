/** German inflection. The source lists forms without saying whose they are. */
import type { Grammar } from "../vocabulary.ts";

/** Infinitive, present stem, past and participle. */
const STRONG_VERBS = `
  backen bäck buk gebacken, befehlen befiehl befahl befohlen, beginnen beginn begann begonnen,
  beißen beiß biss gebissen, biegen bieg bog gebogen, bieten biet bot geboten,
  binden bind band gebunden, bitten bitt bat gebeten, blasen bläs blies geblasen,
  bleiben bleib blieb geblieben, braten brät briet gebraten, brechen brich brach gebrochen,
  brennen brenn brannte gebrannt, bringen bring brachte gebracht, denken denk dachte gedacht,
  dringen dring drang gedrungen, dürfen darf durfte gedurft, empfehlen empfiehl empfahl empfohlen,
  essen iss aß gegessen, fahren fähr fuhr gefahren, fallen fäll fiel gefallen,
  fangen fäng fing gefangen, finden find fand gefunden, flechten flicht flocht geflochten,
  fliegen flieg flog geflogen, fliehen flieh floh geflohen, fließen fließ floss geflossen,
  fressen friss fraß gefressen, frieren frier fror gefroren, geben gib gab gegeben,
  gehen geh ging gegangen, gelingen geling gelang gelungen, gelten gilt galt gegolten,
  genießen genieß genoss genossen, geschehen geschieh geschah geschehen,
  gewinnen gewinn gewann gewonnen, gießen gieß goss gegossen, gleichen gleich glich geglichen,
  gleiten gleit glitt geglitten, graben gräb grub gegraben, greifen greif griff gegriffen,
  haben ha hatte gehabt, halten hält hielt gehalten, hängen häng hing gehangen,
  hauen hau hieb gehauen, heben heb hob gehoben, heißen heiß hieß geheißen,
  helfen hilf half geholfen, kennen kenn kannte gekannt, klingen kling klang geklungen,
  kneifen kneif kniff gekniffen, kommen komm kam gekommen, können kann konnte gekonnt,
  kriechen kriech kroch gekrochen, laden läd lud geladen, lassen läss ließ gelassen,
  laufen läuf lief gelaufen, leiden leid litt gelitten, leihen leih lieh geliehen,
  lesen lies las gelesen, liegen lieg lag gelegen, lügen lüg log gelogen,
  meiden meid mied gemieden, messen miss maß gemessen, mögen mag mochte gemocht,
  müssen muss musste gemusst, nehmen nimm nahm genommen, nennen nenn nannte genannt,
  pfeifen pfeif pfiff gepfiffen, raten rät riet geraten, reiben reib rieb gerieben,
  reißen reiß riss gerissen, reiten reit ritt geritten, rennen renn rannte gerannt,
  riechen riech roch gerochen, rufen ruf rief gerufen, saufen säuf soff gesoffen,
  scheiden scheid schied geschieden, scheinen schein schien geschienen,
  scheißen scheiß schiss geschissen, schieben schieb schob geschoben,
  schießen schieß schoss geschossen, schlafen schläf schlief geschlafen,
  schlagen schläg schlug geschlagen, schleichen schleich schlich geschlichen,
  schließen schließ schloss geschlossen, schlingen schling schlang geschlungen,
  schmeißen schmeiß schmiss geschmissen, schmelzen schmilz schmolz geschmolzen,
  schneiden schneid schnitt geschnitten, schrecken schrick schrak geschrocken,
  schreiben schreib schrieb geschrieben, schreien schrei schrie geschrien,
  schweigen schweig schwieg geschwiegen, schwimmen schwimm schwamm geschwommen,
  schwinden schwind schwand geschwunden, schwingen schwing schwang geschwungen,
  schwören schwör schwor geschworen, sehen sieh sah gesehen, singen sing sang gesungen,
  sinken sink sank gesunken, sitzen sitz saß gesessen, spinnen spinn spann gesponnen,
  sprechen sprich sprach gesprochen, springen spring sprang gesprungen,
  stechen stich stach gestochen, stehen steh stand gestanden, stehlen stiehl stahl gestohlen,
  steigen steig stieg gestiegen, sterben stirb starb gestorben, stinken stink stank gestunken,
  stoßen stöß stieß gestoßen, streichen streich strich gestrichen,
  streiten streit stritt gestritten, tragen träg trug getragen, treffen triff traf getroffen,
  treiben treib trieb getrieben, treten tritt trat getreten, trinken trink trank getrunken,
  tun tu tat getan, verderben verdirb verdarb verdorben, vergessen vergiss vergaß vergessen,
  verlieren verlier verlor verloren, verzeihen verzeih verzieh verziehen,
  wachsen wächs wuchs gewachsen, waschen wäsch wusch gewaschen, weichen weich wich gewichen,
  weisen weis wies gewiesen, werden wird wurde geworden, werfen wirf warf geworfen,
  wiegen wieg wog gewogen, wissen weiß wusste gewusst, wollen will wollte gewollt,
  ziehen zieh zog gezogen, zwingen zwing zwang gezwungen
`.split(",").map((parts) => parts.trim().split(" "));

/** The first parts of verbs. */
const PARTICLES = `
  ab an auf aus be bei da dabei dazu durch ein emp ent er fern fest fort frei ge her heraus herein
  herum herunter hin hinaus hinein hoch kaputt kennen los mit nach raus rein rum runter statt teil
  über um unter ver voll vor vorbei weg weh weiter wider wieder zer zu zurück zusammen
`.trim().split(/\s+/);

const NOUN_ENDINGS = ["", "e", "en", "n", "s", "es", "er", "ern"];
const ADJECTIVE_ENDINGS = ["", "e", "em", "en", "er", "es"];
const PERSON_ENDINGS = ["", "e", "en", "n", "st", "est", "t", "et"];

const joined = (stems: readonly string[], endings: readonly string[]): string[] =>
  stems.flatMap((stem) => endings.map((ending) => stem + ending));

/** With dots on the last A, O, U or AU. */
const umlauted = (word: string): string =>
  word.replace(/(?:a?([aou]))(?<!au)(?=[^aou]*$)|(a)(?=u[^aou]*$)/i, "$1$2\u0308").normalize();

function nounForms(noun: string): string[] {
  const forms = joined([noun, noun.replace(/(s|in)$/, (end) => end + end.at(-1))], NOUN_ENDINGS);
  const plurals = joined([umlauted(noun)], ["", "e", "en", "n", "er", "ern"]);
  const feminine = noun.endsWith("er") ? joined([noun], ["in", "innen"]) : [];
  return [...forms, ...plurals, ...feminine, noun.replace(/(um|a)$/, "en")];
}

function adjectiveForms(adjective: string): string[] {
  const stems = [adjective, adjective.replace(/e([lr]?)$/, "$1")];
  const degrees = joined([...stems, umlauted(adjective)], ["er", "st", "est"]);
  return joined([...stems, ...degrees], ADJECTIVE_ENDINGS);
}

function verbForms(verb: string): string[] {
  return ["", ...PARTICLES.filter((particle) => verb.startsWith(particle))].flatMap((particle) => {
    const base = verb.slice(particle.length);
    const stem = base.replace(/e?n$/, "");
    const [, present, past, participle] = STRONG_VERBS.find(([strong]) => strong === base) ?? [];
    const stems = [stem, stem.replace(/el$/, "l"), `${stem}te`, `${stem}ete`];
    const participles = [`${base}d`, `ge${stem}t`, `ge${stem}et`, `${stem}t`, `${stem}et`];
    const forms = [`zu${base}`];
    if (present && past && participle) {
      forms.push(...joined([present], ["", "st", "t"]));
      stems.push(past, umlauted(past));
      participles.push(participle, ...particle ? [participle.replace(/^ge/, "")] : []);
    }
    forms.push(...joined(stems, PERSON_ENDINGS), ...joined(participles, ADJECTIVE_ENDINGS));
    return forms.map((form) => particle + form);
  });
}

export const GERMAN: Grammar = {
  addsWords: false,
  guessForms(lemma) {
    if (/^\p{Lu}/u.test(lemma)) return nounForms(lemma);
    // OFFEN and TROCKEN look like verbs.
    return [...adjectiveForms(lemma), .../(en|[eu][lr]?n)$/.test(lemma) ? verbForms(lemma) : []];
  },
};
