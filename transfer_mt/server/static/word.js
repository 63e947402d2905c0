// The inspector's first tab: a word's candidates, senses and rules, and the form that corrects it.

import { byId, element, fill, withProperties } from "./dom.js";

const PARTS_OF_SPEECH = { NOUN: "a noun", PROPN: "a name", VERB: "a verb", ADJ: "an adjective", ADV: "an adverb" };

/** `phrase` is source text to correct in the word's place. `save` is a function, or the reason why nothing can be saved. */
export function showWord({ sentence, index, phrase, line }, save) {
  const word = sentence?.words[index];
  if (!word) {
    const hint = "Point at a word to see its counterpart. Click it to see why it was chosen, and to correct it.";
    fill(byId("word"), element("p.faint", hint), element("p.faint", "To correct a phrase, select it in the source."));
    return;
  }
  const form = entryForm(word, phrase, save);
  const columns = [candidates(word, form), senses(word), causes(sentence, index, [...line.translation])];
  fill(byId("word"), form.element, element("div.columns", columns.map((one) => element("div", one))));
}

function entryForm(word, phrase, save) {
  const input = (label, value, placeholder) =>
    withProperties(element("input"), { type: "text", ariaLabel: label, value, placeholder, required: true, spellcheck: false });
  const source = input("Source term", phrase || word.entry_source, "");
  const target = input("Better translation", "", "a better translation");
  const limit = withProperties(element("input"), { type: "checkbox", checked: !phrase && Boolean(word.entry_pos) });
  const pos = word.entry_pos || word.pos;
  const problem = element("p.wrong");
  const canSave = typeof save === "function";

  async function submit(from, to) {
    const isOwn = from === word.entry_source;
    const isLimited = from === source.value ? limit.checked : isOwn && word.entry_pos;
    try {
      await save({ source: from, target: to, pos: isLimited ? pos : "", ...(isOwn && word.entry_details) });
    } catch (error) {
      problem.textContent = error.message;
    }
  }

  const form = element(
    "form.entry",
    source,
    "→",
    target,
    withProperties(element("button.main", "Save to dictionary"), { disabled: !canSave }),
    pos in PARTS_OF_SPEECH && element("label", limit, ` only as ${PARTS_OF_SPEECH[pos]}`),
    element("span.faint", canSave ? "Give dictionary forms: they are inflected for you." : save),
    problem,
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    if (canSave) submit(source.value, target.value);
  };
  return { element: form, submit: canSave && submit };
}

function candidates(word, form) {
  const rows = word.candidates.map((one) => {
    const pick = withProperties(element("button.pick", one.target || "(no word)"), {
      disabled: !form.submit || !one.source,
      onclick: () => form.submit(one.source, one.target),
    });
    const parts = Object.entries(one.scores).map(([name, value]) => `${name}: ${value}`);
    const score = withProperties(element("td.number", one.score?.toFixed(2) ?? "–"), {
      title: one.score === null ? "Ruled out before the search" : parts.join("\n"),
    });
    const covers = one.source && one.source !== word.entry_source && element("span.faint", `for ${one.source}`);
    const from = [one.tier !== "scored" && one.tier, one.causes[0]?.origin.replace(/^\S*\//, "")].filter(Boolean);
    return element(one.is_chosen ? "tr.chosen" : "tr", element("td", pick, covers), score, element("td.origin", from.join(": ")));
  });
  return [
    element("h3", "Candidates", form.submit && element("span.faint", "click one to save it")),
    element("table", rows),
  ];
}

function senses(word) {
  const items = word.senses.map((sense) => {
    const meter = withProperties(element("meter"), { value: sense.probability });
    const share = element("span.number", `${Math.round(100 * sense.probability)}%`);
    const kind = sense.classes.length ? `a kind of ${sense.classes[0]}` : "";
    const meaning = [sense.synonyms.slice(0, 4).join(", "), kind].filter(Boolean).join("; ");
    return element("li", element("div.sense", element("code", sense.name), meter, share), element("div.origin", meaning));
  });
  return [
    element("h3", "Senses", element("span.faint", `of ${word.lemma}, ${word.pos}`)),
    items.length ? element("ul", items) : element("p.faint", "WordNet has none for it."),
  ];
}

function causes(sentence, index, characters) {
  const cause = (one) => [element("div.origin", one.origin), one.text && element("code.rule", one.text)];
  const made = sentence.target_words.filter((one) => one.word === index);
  made.sort((one, other) => one.is_function - other.is_function);
  const items = made.map((one) => element("li", element("b", characters.slice(...one.span).join("")), one.causes.map(cause)));
  const chosen = sentence.words[index].candidates.find((one) => one.is_chosen);
  return [
    element("h3", "Chosen by"),
    element("ul", items.length ? items : element("li", "It has no word of its own.", chosen?.causes.map(cause))),
  ];
}
