format: 1
source: en
target: es
description: English to Spanish
mode: semantic

rules:
  - constructions.rules
  - computing.rules
  - preparation.rules
  - pronouns.rules
  - numbers.rules
  - clauses.rules
  - selection.rules
  - regions.rules
  - arguments.rules
  - possession.rules: [semantic]
  - motion.rules: [semantic]

lexicons:
  - ../../lexicons/en-es/written.tsv
  - ../../lexicons/en-es/learned.table
  - ../../lexicons/en-es/dictionary.table
contexts:
  - ../../models/en-es/words.table
  - ../../models/en-es/grammar.table

translatability: ../../models/en-es/translatability.yaml
weights: ../../models/en-es/weights.yaml
beam: {entries: 3.5, options: 4, variants: 2, seats: 2, joins: 4, width: 2, margin: 1.0}
direct_beam: {entries: 0.8, variants: 1, seats: 1, joins: 2, margin: 0.6}

settings:
  address: [tu, usted]
  region: [spain, latin-america]

# The endings by which the translation of a word that no dictionary has is guessed.
cognates:
  NOUN: {tion: ción, sion: sión, ity: idad, ism: ismo, ist: ista, logy: logía, ence: encia, ance: ancia, izer: izador}
  ADJ: {ical: ico, ic: ico, ous: oso, ive: ivo, ary: ario, ory: orio, ized: izado, ated: ado, ian: iano, ist: ista, ble: ble, al: al}
  VERB: {ify: ificar, ize: izar, ise: izar, ate: ar, "e?": ear}
  ADV: {ically: icamente, ally: almente, ively: ivamente, ously: osamente, bly: blemente}
