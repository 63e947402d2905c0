format: 1
source: en
target: ja
description: English to Japanese
mode: semantic

rules:
  - computing.rules
  - constructions.rules
  - punctuation.rules
  - quantities.rules
  - modality.rules
  - predicates.rules
  - clauses.rules
  - pronouns.rules
  - adverbs.rules
  - postpositions.rules
  - selection.rules
  - prose.rules
  - arguments.rules
  - possession.rules: [semantic]
  - idioms.rules: [semantic]

lexicons:
  - ../../lexicons/en-ja/written.tsv
  - ../../lexicons/en-ja/learned.table
  - ../../lexicons/en-ja/dictionary.table
contexts:
  - ../../models/en-ja/words.table
  - ../../models/en-ja/grammar.table

target_senses: ../../lexicons/ja/senses.table
weights: ../../models/en-ja/weights.yaml
translatability: ../../models/en-ja/translatability.yaml
beam: {entries: 3.5, options: 4, variants: 3, seats: 2, joins: 4, width: 2, margin: 1.0}
encodings: [utf_8, utf_16, cp932, cp1252]

# The features that learned weights may depend on.
clues: [tense, modal, phase, perfect, progressive, voice, polarity, mood, verb-form, joint, gap, who, number, definiteness,
        degree, wh, animate, name, date, side, label, shifted, existential, agent, circumstance, copular, own, focus]

settings:
  style: [polite, plain]
