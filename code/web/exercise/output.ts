/** What a program printed, and how it ended. */

import { element } from "../dom";
import type { Outcome } from "../python/messages";

function ending(outcome: Outcome): [string, ...(Node | string)[]] {
  const { fault, flooded, broken, stopped, verdict, passed } = outcome;
  if (fault) {
    const where = fault.line ? `Line ${fault.line}: ${fault.source}\n` : "";
    return ["bad", element("pre", {}, where + fault.message), fault.plain];
  }
  if (flooded) return ["bad", "Stopped: the program printed too much. Does a loop never end?"];
  if (broken) return ["bad", `${broken} Your edits are safe.`];
  if (stopped) return ["", "Stopped."];
  if (verdict) return [passed ? "good" : "not-yet", verdict];
  return ["", "Finished."];
}

export class Output {
  private readonly printed = element("pre", { tabindex: "0", role: "log", "aria-label": "Output" });
  private readonly status = element("div", { role: "status" });
  readonly root = element("div", { "data-output": "" }, this.printed, this.status);
  private waiting = "";

  say(look: string, ...content: (Node | string)[]): void {
    this.status.className = `verdict ${look}`;
    this.status.replaceChildren(...content);
  }

  clear(): void {
    this.waiting = "";
    this.printed.replaceChildren();
    this.say("");
  }

  print(text: string): void {
    if (!this.waiting) requestAnimationFrame(() => this.flush());
    this.waiting += text;
  }

  finish(outcome: Outcome): void {
    this.flush();
    const [look, ...content] = ending(outcome);
    this.say(look, ...content);
  }

  private flush(): void {
    if (this.waiting) this.printed.append(this.waiting);
    this.waiting = "";
  }
}
