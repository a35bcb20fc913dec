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
    abbos analaura çağan jodi liebich meo mohr pícha
  `),
  "ana l",
  "anna l",
]);

/** Real names that read as rude English once their accents are gone. */
export const ACCENTED_NAMES = /(?<!\S)bích(?!\S)/giu;
