/** The page's side of the workers that read lists. */
import { useLayoutEffect, useState } from "preact/hooks";
import { editionFiles } from "../../../formats/edition_files.ts";
import type { ListDraft } from "../../../formats/saves/own_lists.ts";
import { DOCUMENT_LIMITS } from "../../../formats/word_list/types.ts";
import { isLanguage } from "../../../rules/language.ts";
import { currentEdition } from "../../../rules/lexicon.ts";
import { MAX_ENTRIES } from "../../../rules/spelling_list.ts";
import { assetUrl, startWorker } from "../../platform/assets.ts";
import { t } from "../../platform/messages.ts";
import { wordLanguage } from "../../platform/words/word_language.ts";
import type { Fault, Reading, ReadList, ReadRequest } from "./reader_worker.ts";

/** Wait for a pause in the typing. */
const TYPING_MS = 200;

/**
 * Reads a draft afresh whenever its text changes, and keeps the last list meanwhile. `onReread` is
 * told of each list but the first, with the one before it.
 */
export function useReading(
  { text, language, choices, notes }: ListDraft,
  onReread: (before: ReadList, after: ReadList) => void,
): Reading {
  const [reading, setReading] = useState<Reading>({ done: 0 });
  useLayoutEffect(() => {
    const before = reading.list;
    let worker: Worker | undefined;
    function hear(news: Reading): void {
      if (before && news.list) onReread(before, news.list);
      setReading(news.done === undefined ? news : { ...news, list: before });
    }
    function start(): void {
      worker = startWorker("features/lists/reader_worker.ts");
      worker.onmessage = ({ data }) => hear(data);
      worker.onerror = () => hear({ fault: "not-loaded" });
      const known = isLanguage(language) ? language : wordLanguage.peek();
      const url = assetUrl("dictionary", editionFiles(currentEdition(known)).words).href;
      const files = {
        engineUrl: assetUrl("engine", "engine.wasm").href,
        dictionary: { language: known, url },
      };
      worker.postMessage({ text, language, choices, notes, ...files } satisfies ReadRequest);
    }
    hear({ done: 0 });
    const timer = setTimeout(start, TYPING_MS);
    return () => {
      clearTimeout(timer);
      worker?.terminate();
    };
  }, [text, language, choices]);
  return reading;
}

/** The text of a text, Word, Excel or PDF file. Throws an error that says why there is none. */
export function readFile(file: File): Promise<string> {
  const worker = startWorker("features/lists/file_worker.ts");
  let timer: ReturnType<typeof setTimeout> | undefined;
  return new Promise<string>((resolve, reject) => {
    const fail = (fault: Fault) => reject(new Error(faultText(fault)));
    // PDF.js greets the page too, with none of these.
    worker.onmessage = ({ data: { isOpening, fault, text } }) => {
      if (isOpening) timer = setTimeout(() => fail("too-slow"), DOCUMENT_LIMITS.seconds * 1000);
      else if (fault) fail(fault);
      else if (text !== undefined) resolve(text);
    };
    worker.onerror = () => fail("not-loaded");
    worker.postMessage(file);
  }).finally(() => {
    clearTimeout(timer);
    worker.terminate();
  });
}

export function faultText(fault: Fault): string {
  const texts: Partial<Record<Fault, string>> = {
    "too-large": t("This list is over the limit of 32 MB. Split it into smaller lists."),
    "too-many-words": t(
      "This list is over the limit of 3 million entries. Split it into smaller lists.",
    ),
    "too-long-without-tiles": t(
      "A list in this language can have {count, number} words. Split it into smaller lists.",
      { count: MAX_ENTRIES },
    ),
    "too-large-unpacked": t(
      "This file unpacks to over {megabytes} MB. Copy its words and paste them here.",
      DOCUMENT_LIMITS,
    ),
    "too-slow": t(
      "This file took over {seconds} seconds to open. Copy its words and paste them here.",
      DOCUMENT_LIMITS,
    ),
    "scan": t("This file is a scan: it holds pictures, and no text. Type its words in here."),
    "locked": t("This file has a password. Open it, copy its words and paste them here."),
    "damaged": t(
      "This file is damaged. If another program opens it, copy its words and paste them here.",
    ),
    "document": t(
      "This kind of document cannot be read. Save it as Word (.docx), or paste its words here.",
    ),
    "spreadsheet": t(
      "This kind of spreadsheet cannot be read. Save it as Excel (.xlsx), or paste its cells here.",
    ),
    "web-page": t("This is a web page or an XML file. Copy its words and paste them here."),
    "archive": t("This is a zip or another archive. Unpack it and use the list inside."),
    "picture": t("This is a picture. Type its words in here."),
    "not-text": t(
      "This is not plain text. From Word or Excel, copy the words and paste them here.",
    ),
    "not-loaded": t("The list reader did not load. Check the connection."),
  };
  return texts[fault] ?? t("This list could not be read.");
}
