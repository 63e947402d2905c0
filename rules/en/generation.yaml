# How English is generated, whatever the source language.
rules:
  - features.rules
  - words.rules
  - shapes.rules
  - tense.rules
  - clause-order.rules
  - clauses.rules
  - verb-groups.rules
  - noun-order.rules
  - nouns.rules
  - sentences.rules
  - spelling.rules

tokens: tokens.yaml
target_senses: ../../lexicons/en/senses.table
language_models:
  everyday-model: ../../models/en/everyday.klm
  general-model: ../../models/en/general.klm

spacing:
  none_before: "[,.;:?!)\\]%”/∶]|\\.\\.\\.|'s|'|°[CF]?"
  none_after: "[(\\[“$/∶]"
  written_as: {"“": '"', "”": '"', "∶": ":"}
