format: 1
source: ja
target: en
description: Japanese to English
mode: semantic

rules:
  - pronouns.rules
  - numbers.rules
  - punctuation.rules
  - greetings.rules
  - adverbs.rules
  - selection.rules
  - noun-relations.rules
  - case-relations.rules
  - clause-relations.rules
  - predicates.rules
  - arguments.rules: [semantic]
  - motion.rules: [semantic]
  - idioms.rules: [semantic]

lexicons:
  - ../../lexicons/ja-en/written.tsv
  - ../../lexicons/ja-en/learned.table
  - ../../lexicons/ja-en/dictionary.table
  - ../../lexicons/ja-en/names.table
contexts:
  - ../../models/ja-en/words.table
  - ../../models/ja-en/grammar.table
phrase_tables:
  - ../../models/ja-en/phrases.table

translatability: ../../models/ja-en/translatability.yaml
weights: ../../models/ja-en/weights.yaml
beam: {entries: 4.0, variants: 4}
# Long sentences take most of the time, and gain less from a wide search than short ones do.
genre_beams:
  formal: {options: 4, variants: 3, seats: 2, margin: 1.5}

# An entry such as 最後に "finally" has translated its own particle, so it takes its relation from its category.
unmarked_roles: {ADV: advmod, ADJ: amod}
