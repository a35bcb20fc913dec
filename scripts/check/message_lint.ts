/** Lint rules that keep every text that a player reads in the message library. */

/** The attributes and props whose value is read or spoken. */
const SPOKEN = /^(aria-label|aria-valuetext|alt|title|label|placeholder|hint|action|message)$/;

const WORDS = /\p{L}{2}/u;
const PRODUCT = "Letter Rain";

function isMessageCall({ callee }: Deno.lint.CallExpression): boolean {
  return callee.type === "Identifier" && ["t", "rich"].includes(callee.name);
}

function isInFunction(node: Deno.lint.Node): boolean {
  if (node.type.includes("Function")) return true;
  return "parent" in node && Boolean(node.parent) && isInFunction(node.parent as Deno.lint.Node);
}

/** The words written into an expression, through its conditions. */
function wordsIn(node: Deno.lint.Node | null): string {
  switch (node?.type) {
    case "Literal":
      return typeof node.value === "string" ? node.value : "";
    case "TemplateLiteral":
      return node.quasis.map(({ raw }) => raw).join(" ");
    case "JSXExpressionContainer":
      return wordsIn(node.expression);
    case "ConditionalExpression":
      return `${wordsIn(node.consequent)} ${wordsIn(node.alternate)}`;
    case "LogicalExpression":
      return wordsIn(node.right);
    default:
      return "";
  }
}

const plugin: Deno.lint.Plugin = {
  name: "messages",
  rules: {
    "translated": {
      create(context) {
        if (!/game\/client\/(?!bench\/)/.test(context.filename.replaceAll("\\", "/"))) return {};
        function refuse(node: Deno.lint.Node, text: string): void {
          if (!WORDS.test(text.replace(PRODUCT, ""))) return;
          context.report({ node, message: "Put this text through t()" });
        }
        return {
          JSXText: (node) => refuse(node, node.value),
          JSXExpressionContainer(node) {
            if (node.parent.type !== "JSXAttribute") refuse(node, wordsIn(node));
          },
          JSXAttribute(node) {
            const { name } = node.name;
            if (typeof name === "string" && SPOKEN.test(name)) refuse(node, wordsIn(node.value));
          },
          CallExpression(node) {
            const [first = null] = node.arguments;
            if (node.callee.type === "Identifier" && /^(toast|announce)$/.test(node.callee.name)) {
              refuse(node, wordsIn(first));
            } else if (isMessageCall(node) && first?.type !== "Literal") {
              context.report({ node, message: "A message must be one plain string" });
            } else if (isMessageCall(node) && !isInFunction(node)) {
              context.report({ node, message: "At module level the language is not known yet" });
            }
          },
        };
      },
    },
  },
};

export default plugin;
