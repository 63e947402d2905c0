// The workbench's state: the pair, the translated passages and the place that the inspector shows.

import { byId, element, fill, withProperties } from "./dom.js";
import { ask, latest } from "./requests.js";
import { showSentence } from "./sentence.js";
import { pieceAt, point, scrollTogether, select, showTexts } from "./texts.js";
import { setUpTrial } from "./trial.js";
import { showWord } from "./word.js";

const TYPING_PAUSE = 250;
const POLLING_PAUSE = 1500;
const ALTERNATIVES = 8;
const editor = byId("source");

let status, pair;
/** The answer for each passage's text. No context crosses a blank line, so only an edited passage is sent again. */
let answers = new Map();
let rows = [];
/** A line's number and an offset in its source, which still mean the same after it is translated again. */
let place = null;

function passages() {
  const found = [];
  for (const line of editor.value.split("\n")) {
    if (line.trim() && found.at(-1)?.[0].trim()) found.at(-1).push(line);
    else found.push([line]);
  }
  return found.map((lines) => lines.join("\n"));
}

function show() {
  const earlier = rows;
  rows = passages().flatMap((passage) => {
    const { lines, error } = answers.get(passage) ?? {};
    return passage.split("\n").map((text, at) => ({ text, passage, line: lines?.[at], error: !at && error }));
  });
  rows.forEach((row, at) => (row.stale = row.text.trim() && (earlier[at]?.line?.translation ?? earlier[at]?.stale)));
  showTexts(rows);
  const count = rows.reduce((sum, row) => sum + (row.line?.sentences.length ?? 0), 0);
  byId("size").textContent = count ? `${count} sentence${count > 1 ? "s" : ""}` : "";
  inspect();
}

const translate = latest(async (signal) => {
  const wanted = passages();
  answers = new Map([...answers].filter(([text]) => wanted.includes(text)));
  for (const text of new Set([rows[place?.number]?.passage ?? "", ...wanted])) {
    if (!text.trim() || answers.get(text)?.lines) continue;
    const answer = await explained(text, signal).catch((error) => ({ error: error.message }));
    if (signal.aborted) return;
    answers.set(text, answer);
    show();
  }
  retry();
});

async function explained(text, signal) {
  if ([...text].length > status.explained_characters) {
    throw new Error(`A passage may have ${status.explained_characters} characters. Part this one with blank lines.`);
  }
  return ask("api/explain", { pair: pair.name, text, nbest: ALTERNATIVES }, signal);
}

function selected() {
  const line = rows[place?.number]?.line ?? (place ? null : rows.find((row) => row.line?.sentences.length)?.line);
  const sentences = line?.sentences ?? [];
  const sentence = sentences.findLast(({ source }) => source[0] <= (place?.offset ?? 0)) ?? sentences[0];
  const has = (reach) => ({ spans }) => spans.some(([start, end]) => start <= place.offset && place.offset < end + reach);
  const index = sentence && place ? [0, 1].map((reach) => sentence.words.findIndex(has(reach))).find((at) => at >= 0) : -1;
  return { line, sentence, index: index ?? -1, phrase: place?.phrase };
}

let shown = [];
function inspect(reveal) {
  const now = selected();
  select(now.sentence, now.index, reveal);
  if (!now.line && rows[place?.number]?.stale) return; // It is being translated again.
  // The form may hold what the user is typing, so it is left alone while its word is the same.
  const state = [now.sentence, now.index, now.phrase, pair.name];
  if (state.every((part, at) => part === shown[at])) return;
  if (now.sentence !== shown[0] || !shown.length) showSentence(now);
  showWord(now, saver());
  shown = state;
}

function saver() {
  if (!status.may_edit) return "Entries can be saved only from the server's own machine.";
  if (!pair.dictionary) return `To save entries, start the server with -d ${pair.name}=terms.tsv`;
  return async (entry) => {
    const isStored = selected().sentence?.memory[0]?.use === "exact";
    const saved = await ask("api/dictionary", { pair: pair.name, ...entry });
    await poll();
    const caveat = pair.problem
      ? " It takes effect once the mistake above is mended."
      : isStored ? " This sentence is in the memory, which comes first." : "";
    notify(`Saved ${saved.source} → ${saved.target} in ${saved.origin.replace(/^.*[/\\]/, "")}.${caveat}`);
  };
}

function notify(message, isWrong = false) {
  withProperties(byId("notice"), { textContent: message, className: isWrong ? "wrong" : "" });
}

/** Follow the files on disk: a new version translates everything again, and a broken one is shown. */
async function poll() {
  let problem, wasLost = byId("problem").dataset.lost === "yes", isLost = false;
  try {
    status = await ask("api/status");
    const before = pair;
    if (!before || wasLost) offerPairs();
    pair = status.pairs.find(({ name }) => name === byId("pair").value);
    problem = pair.problem && `${pair.problem}\nThe last good version stays in use.`;
    if (wasLost || pair.name !== before?.name || pair.version !== before.version) restart();
  } catch (error) {
    [problem, isLost] = [error.message, true];
  }
  byId("problem").dataset.lost = isLost ? "yes" : "no";
  if (byId("problem").textContent !== problem) withProperties(byId("problem"), { textContent: problem, hidden: !problem });
}

function offerPairs() {
  const option = ({ name, description }) =>
    withProperties(element("option", description || name), { value: name, selected: `#${name}` === location.hash });
  fill(byId("pair"), status.pairs.map(option));
}

function restart() {
  editor.lang = byId("source-words").lang = pair.source;
  byId("target").lang = pair.target;
  byId("dictionary").textContent = pair.dictionary ? `Corrections go to ${pair.dictionary}` : "No user dictionary";
  answers = new Map();
  show();
  translate();
}

function followCaret() {
  const before = editor.value.slice(0, editor.selectionStart).split("\n");
  const phrase = editor.value.slice(editor.selectionStart, editor.selectionEnd).trim();
  place = { number: before.length - 1, offset: [...before.at(-1)].length, phrase: phrase.includes("\n") ? "" : phrase };
  inspect("target");
}

function choose(piece, reveal) {
  const word = piece.sentence.words[piece.word];
  // Where one word translates several, it is they that need correcting together.
  const isShared = piece.made && piece.others.filter((other) => !other.isFolded).length > 1;
  const phrase = isShared ? word?.candidates.find((one) => one.is_chosen)?.source : "";
  place = { number: piece.number, offset: word ? word.spans[0][0] : piece.sentence.source[1] - 1, phrase };
  inspect(reveal);
}

const retry = setUpTrial(() => {
  const { sentence, index } = selected();
  return { pair: pair.name, text: editor.value, word: sentence?.words[index] };
});

editor.oninput = () => {
  place = null;
  notify("");
  if (pair) show(), translate(TYPING_PAUSE);
};
editor.onkeyup = (event) => /^(Arrow|Home|End|Page)/.test(event.key) && followCaret();
editor.onclick = (event) => {
  const piece = editor.selectionStart === editor.selectionEnd && pieceAt(event);
  piece ? choose(piece, "target") : followCaret();
};
byId("target").onclick = (event) => pieceAt(event) && choose(pieceAt(event), "source");
for (const pane of [editor, byId("target")]) {
  pane.onmousemove = (event) => point(pieceAt(event));
  pane.onmouseleave = () => point(null);
}
scrollTogether();
byId("pair").onchange = () => {
  history.replaceState(null, "", `#${byId("pair").value}`);
  place = null;
  poll();
};
byId("copy").onclick = async () => {
  if (rows.some((row) => row.text.trim() && !row.line)) return notify("The translation is not complete.", true);
  try {
    await navigator.clipboard.writeText(rows.map((row) => row.line?.translation ?? row.text).join("\n"));
    notify("The translation is copied.");
  } catch {
    getSelection().selectAllChildren(byId("target"));
    notify("The browser does not let this page copy. The translation is selected.", true);
  }
};
const tabs = document.querySelectorAll('[role="tab"]');
for (const tab of tabs) {
  tab.onclick = () => {
    for (const one of tabs) {
      one.ariaSelected = one === tab;
      byId(one.getAttribute("aria-controls")).hidden = one !== tab;
    }
  };
}

for (;;) {
  if (!document.hidden || !pair) await poll();
  await new Promise((resolve) => setTimeout(resolve, POLLING_PAUSE));
}
