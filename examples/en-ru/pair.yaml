# An example, and no full translator: direct transfer, word by word, with no parser.
#   transfer-mt translate examples/en-ru "How much water?"
format: 1
source: en
target: ru
description: An example pair, English to Russian
word_list: words.tsv
mode: direct

rules: [transfer.rules, generation.rules]
lexicons: [lexicon.tsv]
forms: [forms.tsv]

spacing:
  none_before: '[,.;:?!]'
