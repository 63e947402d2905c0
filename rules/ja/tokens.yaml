# How Japanese text becomes the tokens of the language models. Patterns are verbose regular expressions that ignore case.
# The models in models/ja were trained on these tokens: rebuild them after a change here.

rewrites:
  - {if: "，", match: "(?<! \\d ) ，", to: "、"}
  - {if: "．", match: "． $", to: "。"}
  - {if: "?", match: "\\?", to: "？"}
  - {if: "!", match: "!", to: "！"}
  - {if: "(", match: "\\(", to: "（"}
  - {if: ")", match: "\\)", to: "）"}

# Where a word ends depends on its neighbours, and generation scores each word alone. So a kanji or a hiragana is a
# token of its own, and only katakana, Latin letters and digits make longer ones.
word: |
  [ァ-ヺ] [ァ-ヺー]* | [a-zａ-ｚ]+ | \d+ (?: [.,，．] \d+ )* | [^\s␣]

forms:
  - {match: '^ [a-zａ-ｚ]+ $', to: "<latin>"}
  - {match: '^ １ $', to: "1"}
  - {match: '^ \d{4} $', to: "<year>"}
  - {match: '^ (?! 1 $ ) \d .* $', to: "<num>"}
