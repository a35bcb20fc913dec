export interface Results {
  passed: number;
  failed: number;
  skipped: number;
}

const TEST_CASE = /<testcase name="([^"]*)"[^>]*?(?:\/>|>(.*?)<\/testcase>)/gs;

/** Counts the tests of a JUnit report. A suite is listed like a test, so only leaves count. */
export function countResults(junit: string): Results {
  const cases = [...junit.matchAll(TEST_CASE)].map(([, name = "", body = ""]) => ({ name, body }));
  const results = { passed: 0, failed: 0, skipped: 0 };
  for (const { name, body } of cases) {
    if (cases.some((other) => other.name.startsWith(`${name} &gt; `))) continue;
    if (/<(failure|error)/.test(body)) results.failed++;
    else if (body.includes("<skipped")) results.skipped++;
    else results.passed++;
  }
  return results;
}

export function summarise({ passed, failed, skipped }: Results): string {
  return `${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`;
}
