// The pane for trying a rule: mistakes are marked where they are, and a good rule shows what it would change.

import { byId, element, fill, marked, withProperties } from "./dom.js";
import { ask, latest } from "./requests.js";
import { differing } from "./sentence.js";

const PAUSE = 500;
const editor = byId("rules");

/** `current()` gives the pair, the text and the selected word. The result runs the trial again. */
export function setUpTrial(current) {
  const run = latest(async (signal) => {
    const { pair, text } = current();
    if (!editor.value.trim()) {
      fill(byId("outcome"), element("p.faint", "Write a rule, and see here what it would change."));
      return;
    }
    byId("outcome").classList.add("stale");
    try {
      show(await ask("api/try", { pair, text, rules: editor.value }, signal));
    } catch (error) {
      if (!signal.aborted) fill(byId("outcome"), element("p.wrong", error.message));
    }
    byId("outcome").classList.remove("stale");
  });
  editor.oninput = () => {
    mark([]);
    run(PAUSE);
  };
  byId("draft").onclick = () => {
    editor.value += (editor.value.trim() ? "\n" : "") + draft(current().word);
    editor.focus();
    editor.oninput();
  };
  mark([]);
  return () => run(PAUSE);
}

function draft(word) {
  const own = word?.candidates.filter((one) => one.source === word.entry_source) ?? [];
  const target = (own.find((one) => !one.is_chosen) ?? own[0])?.target ?? "translation";
  const quoted = JSON.stringify;
  const condition = word?.head ? `head: ${quoted(word.head)}` : `[rel=${word?.relation ?? "obj"}]`;
  return `select ${quoted(word?.lemma ?? "word")} ${word?.pos ?? "NOUN"} {\n  ${condition} => ${quoted(target)}\n}\n`;
}

function show({ errors, warnings, changes, sentences }) {
  const mistakes = [...errors, ...warnings.map((one) => ({ ...one, isWarning: true }))];
  mark(mistakes.filter((one) => one.file === "trial"));
  const change = ({ source, before, after }) =>
    element("li", element("div.origin", source), element("div.faint", before), element("div", differing(after, before)));
  fill(
    byId("outcome"),
    mistakes.length > 0 && [element("h3", errors.length ? "Errors" : "Warnings"), element("ul", mistakes.map(described))],
    !errors.length && [element("h3", `It changes ${changes.length} of ${sentences} sentences`), element("ul", changes.map(change))],
  );
}

function described({ file, line, column, problem, advice, isWarning }) {
  const place = withProperties(element("button.pick", `${file === "trial" ? "" : `${file}:`}${line}:${column}`), {
    disabled: file !== "trial",
    onclick: () => {
      const lines = editor.value.split("\n").slice(0, line);
      const at = [...lines.slice(0, -1), [...lines.at(-1)].slice(0, column - 1).join("")].join("\n").length;
      editor.focus();
      editor.setSelectionRange(at, at);
    },
  });
  return element("li", place, element(isWarning ? "span" : "span.wrong", problem), advice && element("div.faint", advice));
}

function mark(mistakes) {
  const rows = editor.value.split("\n").map((text, index) => {
    const own = mistakes.filter(({ line }) => line === index + 1);
    const characters = [...text, ...(own.length ? " " : "")]; // A mistake may be that something is missing at the end.
    const spans = own.map(({ column, length, isWarning }) => {
      const start = Math.min(column, characters.length) - 1;
      return { span: [start, Math.min(start + Math.max(length, 1), characters.length)], isWarning };
    });
    const wrap = ({ isWarning }, letters) => element(isWarning ? "mark.warning" : "mark", letters);
    return element("div", marked(characters, [0, characters.length], spans, wrap));
  });
  fill(byId("rule-marks"), rows);
}
