# How Spanish is generated, whatever the source language.
rules:
  - features.rules
  - words.rules
  - pronouns.rules
  - nouns.rules
  - noun-order.rules
  - tense.rules
  - clause-order.rules
  - verb-groups.rules
  - sentences.rules
  - spelling.rules

documents:
  plural_forms: "nplurals=2; plural=(n != 1);"

tokens: tokens.yaml
language_models:
  general-model: ../../models/es/general.klm
  everyday-model: ../../models/es/everyday.klm

# ‿ joins a clitic to its verb. ⟦ and ⟧ are straight quotation marks, and ⟨ and ⟩ single ones.
spacing:
  none_before: "[,.;:?!)\\]”’⟧⟩/‿]|\\.\\.\\.|…|°[CF]?"
  none_after: "[(\\[“‘⟦⟨¿¡/‿#]"
  written_as: {"‿": "", "⟦": '"', "⟧": '"', "⟨": "'", "⟩": "'"}
