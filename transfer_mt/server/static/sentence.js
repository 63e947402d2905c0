// What the inspector shows of a whole sentence: its score, its alternatives and its trees.

import { byId, element, fill } from "./dom.js";

const USES = { exact: "reused as it is", repaired: "reused with changes", guided: "guided the rules" };
const words = new Intl.Segmenter(undefined, { granularity: "word" });

export function showSentence({ sentence, line }) {
  if (!sentence) {
    for (const id of ["summary", "alternatives", "trees"]) fill(byId(id), element("p.faint", "No sentence yet."));
    return;
  }
  fill(byId("summary"), line.failures.map((one) => element("p.wrong", one)), examples(sentence), summary(sentence));
  fill(byId("alternatives"), element("table", sentence.alternatives.map((one, rank) => ranked(one, rank, sentence))));
  fill(byId("trees"), Object.entries(sentence.drawings).map(drawing));
}

function summary({ translatability: { score, band, reasons } }) {
  const reason = ({ factor, points, advice }) =>
    element("li", element("b", `−${Math.round(-points)} `), factor.replaceAll("-", " "), element("div.faint", advice));
  return [
    element("h3", "Translatability"),
    element(`p.score.${band}`, element("b", Math.round(score)), band),
    reasons.length ? element("ul", reasons.map(reason)) : element("p.faint", "Nothing stands out."),
  ];
}

function examples({ memory }) {
  const example = (one) =>
    element(
      "li",
      element("div", element("b", `${one.match}%`), `, ${USES[one.use]}`),
      element("div", one.source),
      element("div", one.target),
      element("div.origin", one.origin),
    );
  return memory.length > 0 && [element("h3", "From the memory"), element("ul", memory.slice(0, 1).map(example))];
}

function ranked({ translation, score }, rank, { alternatives }) {
  const cells = [element("td.number.faint", `${rank + 1}.`), element("td.number", score.toFixed(2))];
  return element("tr", cells, element("td", differing(translation, alternatives[0].translation)));
}

/** `text`, with a mark on each word that `other` lacks. */
export function differing(text, other) {
  const split = (one) => [...words.segment(one)].map(({ segment }) => segment);
  const shared = new Set(split(other));
  return split(text).map((word) => (shared.has(word) || !word.trim() ? word : element("mark", word)));
}

function drawing([title, svg]) {
  return element("div", element("h3", title), new DOMParser().parseFromString(svg, "image/svg+xml").documentElement);
}
