import type { VNode } from "preact";
import manifest from "../../../../package.json" with { type: "json" };
import { fetchAsset } from "../../platform/assets.ts";
import { listText, t } from "../../platform/messages.ts";
import { goBack } from "../../platform/navigation.ts";
import { Panel } from "../../ui/panels/panel.tsx";
import { useLoaded } from "../../ui/use_loaded.ts";

const credits = () => [
  ["Letter Rain", manifest.version],
  [
    t("English words"),
    t("SCOWL, by Kevin Atkinson and others. Children’s words grow from the Dale–Chall list."),
  ],
  [t("French words"), t("Grammalecte’s dictionary, by Olivier R. (MPL 2.0).")],
  [t("Spanish words"), t("RLA-ES, by Santiago Bosio (MPL 1.1).")],
  [t("German words"), t("The enz/german-wordlist project (CC0).")],
  [t("Word frequencies"), t("wordfreq, by Robyn Speer (CC BY-SA 4.0).")],
  [
    t("Meanings"),
    t("WordNet, by Princeton University, and Wiktionary’s contributors (CC BY-SA 3.0). The rest are model-made."),
  ],
  [
    t("Music"),
    t("Clair de Lune by Claude Debussy, performed by Bernd Krueger (piano-midi.de, CC BY-SA 3.0 DE)."),
  ],
  [t("Piano"), t("Salamander Grand Piano, by Alexander Holm (CC BY 3.0).")],
  [
    t("Type ##the font"),
    t("Atkinson Hyperlegible Next, by the Braille Institute (SIL Open Font License)."),
  ],
  [t("Translations"), t("The French, Spanish and German texts are model-made.")],
  [
    t("Built with"),
    listText(["AssemblyScript", "Kaboom", "Preact", "FormatJS", "ZzFX", "Hono", "Deno"]),
  ],
];

export function Credits(): VNode {
  const notices = useLoaded(
    "notices",
    async () => (await fetchAsset("notices", "notices.txt")).text(),
  );
  return (
    <Panel title={t("Credits")} look="paper" class="wide" onBack={goBack}>
      <div class="columns">
        {credits().map(([what, who]) => (
          <section key={what}>
            <h2>{what}</h2>
            <p>{who}</p>
          </section>
        ))}
      </div>
      <details>
        <summary>{t("Licences and notices in full")}</summary>
        <p class="hint notices">
          {notices.status === "failed"
            ? t("They did not load. Check the connection.")
            : notices.value}
        </p>
      </details>
    </Panel>
  );
}
