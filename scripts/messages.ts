/** Writes the type of every message in the catalogues, so that the UI cannot ask for a wrong one. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { Message, parse, Visitor, type VariableReference } from "@fluent/syntax";

const catalogue = "src-tauri/crates/language/catalogues/en";

class Variables extends Visitor {
  readonly names = new Set<string>();

  visitVariableReference(reference: VariableReference): void {
    this.names.add(JSON.stringify(reference.id.name));
  }
}

function declare(message: Message): string {
  const variables = new Variables();
  variables.visit(message);
  return `  "${message.id.name}": ${[...variables.names].join(" | ") || "never"};\n`;
}

const declarations = readdirSync(catalogue, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(".ftl"))
  .flatMap((file) => parse(readFileSync(`${catalogue}/${file}`, "utf8"), {}).body)
  .filter((entry) => entry instanceof Message)
  .map(declare);

writeFileSync(
  "ui/src/lib/messages.ts",
  `// Written by \`npm run messages\`: each message with the names of its placeholders.
export interface Messages {\n${declarations.join("")}}\n`,
);
