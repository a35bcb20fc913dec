import type { VNode } from "preact";
import { fetchAsset } from "../platform/assets.ts";
import { goBack } from "../platform/navigation.ts";
import { Panel } from "../ui/panel.tsx";
import { useLoaded } from "../ui/use_loaded.ts";

const CREDITS = [
  ["Words", "SCOWL, by Kevin Atkinson and others. Children's words grow from the Dale–Chall list."],
  ["Meanings", "WordNet, by Princeton University."],
  [
    "Music",
    "Clair de Lune by Claude Debussy, performed by Bernd Krueger (piano-midi.de, CC BY-SA 3.0 DE).",
  ],
  ["Piano", "Salamander Grand Piano, by Alexander Holm (CC BY 3.0)."],
  ["Type", "Atkinson Hyperlegible Next, by the Braille Institute (SIL Open Font License)."],
  ["Built with", "AssemblyScript, Kaboom, Preact, ZzFX, Hono and Deno."],
] as const;

export function Credits(): VNode {
  const notices = useLoaded(
    "notices",
    async () => (await fetchAsset("notices", "notices.txt")).text(),
  );
  return (
    <Panel title="Credits" class="wide" onBack={goBack}>
      <dl class="pairs">
        {CREDITS.map(([what, who]) => (
          <div key={what}>
            <dt>{what}</dt>
            <dd>{who}</dd>
          </div>
        ))}
      </dl>
      <details>
        <summary>Licences and notices in full</summary>
        <pre class="notices">
          {notices.status === "failed" ? "They did not load. Check the connection." : notices.value}
        </pre>
      </details>
    </Panel>
  );
}
