// The source and its translation, side by side: sentences in their colours, and words that light their counterparts.

import { byId, element, fill, marked } from "./dom.js";

const overlap = (one, other) => one[0] < other[1] && other[0] < one[1];

/** Each word on the page: its element, its side, its line's number, its sentence and the words of the other side. */
const pieces = new Map();

/** Each row has a source `text`, and a `line` from the server, an older `stale` one, or an `error`. */
export function showTexts(rows) {
  pieces.clear();
  const sides = rows.map((row, number) => (row.line ? translated(row.line, number) : waiting(row)));
  fill(byId("source-words"), sides.map((side) => side[0]));
  fill(byId("target"), sides.map((side) => side[1]));
}

function waiting({ text, stale, error }) {
  return [element("div", text || null), error ? element("div.wrong", error) : element("div.stale", stale || null)];
}

function translated(line, number) {
  const sentences = line.sentences.map((sentence) => wordsOf(sentence, number));
  return [side(line.source, sentences, "source"), side(line.translation, sentences, "target")];
}

function wordsOf(sentence, number) {
  const source = sentence.words.flatMap(({ spans }, word) => spans.map((span, at) => ({ span, word, isFolded: at > 0 })));
  const target = sentence.target_words.map((word) => ({ span: word.span, word: word.word, made: word }));
  for (const piece of [...source, ...target]) Object.assign(piece, { number, sentence, others: [] });
  for (const piece of source) {
    piece.others = target.filter(({ made }) => made.sources.some((span) => overlap(span, piece.span)));
    for (const other of piece.others) other.others.push(piece);
    if (!piece.others.length) piece.others = target.filter(({ word }) => word === piece.word);
  }
  return { sentence, source, target };
}

function side(text, sentences, name) {
  const characters = [...text];
  const word = (piece, letters) => {
    const isUnknown = !piece.isFolded && [piece, ...piece.others].some((one) => one.made?.is_unknown);
    piece.element = element(isUnknown ? "span.word.unknown" : "span.word", letters);
    pieces.set(piece.element, piece);
    return piece.element;
  };
  const spans = sentences.map((one) => ({ span: one.sentence[name], ...one }));
  const sentence = (one) =>
    element(`span.sentence.${one.sentence.translatability.band}`, marked(characters, one.span, one[name], word));
  return element("div", marked(characters, [0, characters.length], spans, sentence));
}

/** The word under the pointer, even behind the text area. */
export function pieceAt(event) {
  return document.elementsFromPoint(event.clientX, event.clientY).map((one) => pieces.get(one)).find(Boolean);
}

export function point(piece) {
  light("pointed", piece ? [piece, ...piece.others] : []);
}

/** Mark a source word with all that was made for it, and bring those on the other side into view. */
export function select(sentence, index, reveal) {
  const own = [...pieces.values()].filter((piece) => piece.sentence === sentence && piece.word === index);
  const head = own.find((piece) => !piece.made && !piece.isFolded);
  const made = head ? [...new Set([...own.filter((piece) => piece.made), ...head.others])] : [];
  const phrase = made.flatMap((piece) => piece.others).filter((piece) => !piece.isFolded);
  light("selected", head ? [head, ...made, ...phrase] : []);
  if (reveal) (reveal === "source" ? head : made[0])?.element?.scrollIntoView({ block: "nearest" });
}

/** The pane under the pointer takes the other along, keeping the same line at the top. */
export function scrollTogether() {
  const panes = ["source-words", "target"].map((id) => ({ lines: byId(id).children, box: byId(id).closest(".scroll") }));
  const topOf = (line, box) => line.getBoundingClientRect().top - box.getBoundingClientRect().top;
  for (const [own, other] of [panes, panes.toReversed()]) {
    own.box.onscroll = () => {
      const at = [...own.lines].findIndex((line) => topOf(line, own.box) + line.offsetHeight > 0);
      if (at < 0 || !own.box.matches(":hover")) return;
      const share = topOf(own.lines[at], own.box) / own.lines[at].offsetHeight;
      other.box.scrollTop += topOf(other.lines[at], other.box) - share * other.lines[at].offsetHeight;
    };
  }
}

function light(name, lit) {
  for (const one of document.querySelectorAll(`.word.${name}`)) one.classList.remove(name);
  for (const piece of lit) piece.element?.classList.add(name);
}
