# How Japanese is generated, whatever the source language.
rules:
  - generation/features.rules
  - generation/words.rules
  - generation/predicates.rules
  - generation/modals.rules
  - generation/endings.rules
  - generation/particles.rules
  - generation/order.rules
  - generation/sentences.rules

tokens: tokens.yaml
language_models:
  general-model: ../../models/ja/general.klm
  everyday-model: ../../models/ja/everyday.klm

# ␣ is a space that must be written: inside a term, or between two words in Latin letters.
spacing:
  separator: ""
  written_as: {"␣": " "}

documents:
  plural_forms: "nplurals=1; plural=0;"
  access_key: "({marker}{KEY})"
