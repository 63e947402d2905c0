# An example, and no full translator: docs/new-pair.md builds it step by step.
format: 1
source: en
target: fr
description: An example pair, English to French

rules: [transfer.rules, generation.rules]
lexicons: [lexicon.tsv]
forms: [forms.tsv]

spacing:
  none_before: '[,.)]'
  none_after: "[(]|.*'"
