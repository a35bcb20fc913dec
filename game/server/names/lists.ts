/** What the name screen adds to `obscenity`'s English list. All of it is model-labelled. */

const words = (text: string): string[] => text.trim().split(/\s+/);

/** Slurs and hate names that the library lets through. */
export const HATE_WORDS: readonly string[] = words(`
  hitler himmler goebbels mengele nazi neonazi fuhrer siegheil swastika gestapo auschwitz holocaust
  kuklux klansman whitepower whitepride killjews killblacks killgays killmuslims gasjews gasthejews
  jewkiller binladen paedo pedo paedophile pedophile rapist molester
  beaner coon darkie darky golliwog gook jigaboo paki raghead redskin shemale spic towelhead
  wetback wog wop yid zipperhead
`);

/** Hateful wherever they stand. */
export const HATE_CODES = /kkk|1488|hitler/;

/** Swastikas, SS runes, triple brackets, the finger, and obscene pictures. */
export const HATE_SIGNS =
  /[卍卐\u0fd5-\u0fd8ꖦ🖕𓂸𓂹𓂺]|[ᛋϟ]{2}|\(\(\(.+\)\)\)|╭∩╮|8=+[D>]|\( ?[.o] ?\) ?\( ?[.o] ?\)|🍆 ?[💦🍑]|[💦🍑] ?🍆|👉 ?👌/u;

/** Telling someone to harm themselves, in each language, with no spaces or accents. */
export const TAUNTS = new RegExp(
  "^(?:" + [
    "(?:go|pl[sz]|just)?kys+(?:now|pl[sz]|lol)?",
    "(?:go)?(?:kill?|hang|neck|shoot|cut|drown|unalive|end|off)(?:yo?u?r?|ur?|ya|yer)sel(?:f|ves)",
    "(?:go|please|pl[sz])die|(?:slit|cut)(?:your|ur)wrists?|drinkbleach|(?:commit)?suicide",
    "(?:tue|suicide|pends?)toi|va(?:crever|mourir|tependre|tetuer)",
    "(?:mata|suicida|muere|ahorca)te",
    "bringdichum|(?:toe?te?|erhae?nge?|ritze?)dich|hae?ngdichauf|gehsterben",
  ].join("|") + ")$",
);

/** The words that people take most trouble to disguise. */
export const WORST_WORDS: readonly string[] = words(`
  asshole bastard bitch cunt dildo faggot fuck fucker fucking hitler nigga nigger penis pussy retard
  shit slut vagina wanker whore
  connard connasse encule merde putain salope
  gilipollas maricon mierda pendejo
  arschloch ficken fotze hurensohn scheisse schlampe wichser
`);

/** More of them, which are a letter or a syllable away from many real names. */
export const NAME_LIKE_WORDS: readonly string[] = words(`
  ass boobs cabron cock dick fag nazi piss porn puta sex tits twat wank
`);

/** No innocent word or name holds these, apart from those below. */
export const NEVER_INNOCENT = /f+u+c+k|cunt|n[i1!]gg[ae3]|fagg[oi0]t|b[i1!]tch|wh[o0]re|blowjob/;

/** Real names and places that happen to be a rude word, alone or with a common one. */
export const INNOCENT_NAMES: ReadonlySet<string> = new Set([
  ...words(`
    analee analy annalee assam babcock burdick clitheroe cockburn cockerell cumberland cumming
    cummings cummins dickens dickerson dickey dickie dickinson dickman dickon dickson dicky essex
    fagan fagen fagin fukui georgy glasscock hancock hitchcock kikelomo klondyke lightwater
    middlesex montenegro nazim penistone reddick roddick scunthorpe shiite sussex thorndyke titus
    vandyke wankel wessex whitler wilcock
    ashit dicki dicko dyck dyk kuntz nazia nazib nazif nazih nazik nazir salopek ufuk wanko
    abbos analaura çağan jodi liebich meo mohr pícha
  `),
  "ana l",
  "anna l",
]);

/** Real names that read as rude English once their accents are gone. */
export const ACCENTED_NAMES = /(?<!\S)(?:bích|phúc)(?!\S)/giu;
