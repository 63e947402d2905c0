# An example, and no full translator. Its source comes already parsed, and the shipped grammar generates its English:
#   transfer-mt translate examples/zh-en -i examples/zh-en/sentences.conllu
format: 1
source: zh
target: en
description: An example pair, Chinese to English
conllu: true

rules: [analysis.rules, transfer.rules]
lexicons: [lexicon.tsv]
