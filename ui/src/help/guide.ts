/** The arbiter's guide from docs/, set as HTML. */
import { Marked } from "marked";
import english from "../../../docs/guide.md?raw";
import swedish from "../../../docs/guide.sv.md?raw";
import type { Language } from "../lib/bindings";

const sources: Record<Language, string> = { en: english, sv: swedish };

/** The guide stands alone in the app: links become their text, and pictures of the app are left out. */
const markdown = new Marked({
  renderer: {
    image: () => "",
    link({ tokens }): string {
      return this.parser.parseInline(tokens);
    },
    heading({ tokens, depth }): string {
      // The dialog has the title, as its own second-level heading.
      return depth === 1 ? "" : `<h${depth + 1}>${this.parser.parseInline(tokens)}</h${depth + 1}>`;
    },
  },
});

export function guide(language: Language): string {
  return markdown.parse(sources[language], { async: false });
}
