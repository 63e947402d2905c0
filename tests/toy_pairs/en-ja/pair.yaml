# The languages have toy names, so that no shipped rules or Python adapters are loaded for them.
format: 1
source: toy-en
target: toy-ja
description: A toy pair, English to Japanese

rules: [transfer.rules, order.rules, conjugation.rules]
lexicons: [lexicon.tsv]

spacing: {separator: ""}
