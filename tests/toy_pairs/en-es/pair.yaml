# The languages have toy names, so that no shipped rules or Python adapters are loaded for them.
format: 1
source: toy-en
target: toy-es
description: A toy pair, English to Spanish

rules: [transfer.rules, order.rules, forms.rules]
lexicons: [lexicon.tsv]

spacing:
  none_before: "[.?‿]"
  none_after: "[¿‿]"
  written_as: {"‿": ""}
