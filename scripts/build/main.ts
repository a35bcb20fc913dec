import { buildSite } from "./site.ts";

try {
  await buildSite();
  console.error("Built dist/");
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  Deno.exit(1);
}
