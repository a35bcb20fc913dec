/** The part of Papa Parse that we use. Its published types would add Node's 3 MB to every install. */
declare const Papa: {
  parse<Row>(text: string, options: {
    delimiter: string;
    newline: string;
    fastMode: boolean;
    step(
      result: { data: Row; errors: unknown[]; meta: { cursor: number } },
      parser: { abort(): void },
    ): void;
  }): void;
  unparse(rows: readonly (readonly unknown[])[], options: {
    delimiter: string;
    newline?: string;
    quotes?(cell: unknown): boolean;
    escapeFormulae?: RegExp;
  }): string;
};
export default Papa;
