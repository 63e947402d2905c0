# How English text becomes the tokens of the language models. Patterns are verbose regular expressions that ignore case.
# The models in models/en were trained on these tokens: rebuild them after a change here.

# Applied to the text in order; one with `if` is skipped unless the text holds that string, which saves most of the time.
# Contractions are expanded so that "don't" and "do not" share their counts.
rewrites:
  - {match: "[‘’ʼ`´]", to: "'"}
  - {match: "[“”„]", to: '"'}
  - {if: "…", match: "…", to: "..."}
  - {if: "nnot", match: '\b (can) not \b', to: '\1 not'}
  # A closing single quote is set apart first, or 'cats' would end in a possessive.
  - if: "'"
    match: >-
      (?<! [\w.)] ) ' (?! (?: s | m | d | re | ve | ll ) \b ) ( \w .{0,200}? ) ' (?! \w )
    to: " ' \\1 ' "
  - {if: "'", match: "\\b (w) on't \\b", to: '\1ill not'}
  - {if: "'", match: "\\b (can) 't \\b", to: '\1 not'}
  - {if: "'", match: "\\b (sha) n't \\b", to: '\1ll not'}
  - {if: "'", match: "\\b (I) \\s ain't \\b", to: '\1 am not'}
  - {if: "'", match: "\\b (you | we | they) \\s ain't \\b", to: '\1 are not'}
  - {if: "'", match: "\\b ain't \\b", to: "is not"}
  - {if: "'", match: "n't \\b", to: " not"}
  - {if: "'", match: "'m \\b", to: " am"}
  - {if: "'", match: "'re \\b", to: " are"}
  - {if: "'", match: "'ve \\b", to: " have"}
  - {if: "'", match: "'ll \\b", to: " will"}
  - if: "'"
    match: >-
      'd (?= \s (?: (?: not | never | already | just | always ) \s )?
                (?: better | been | had | got | gotten | gone | done | seen ) \b )
    to: " had"
  - {if: "'", match: "'d \\b", to: " would"}
  - if: "'"
    match: >-
      's (?= \s (?: (?: not | never | already | just | always ) \s )? (?: been | got | gotten | had ) \b )
    to: " has"
  - if: "'"
    match: >-
      \b ( it | he | she | that | there | here | what | who | where | when | why | how
         | everything | nothing | something ) 's \b
    to: '\1 is'
  # What is left is the possessive, and the 's of "let's".
  - {if: "'", match: "'s \\b | ' (?<= \\w s' ) (?! \\w )", to: " 's"}

# Each match is one word; what no match covers is dropped.
word: |
  (?: [a-z] \. ){2,} (?! \w )
  | (?: mrs? | ms | dr | prof | st | mt | jr | sr | vs | etc | inc | ltd | co | corp | ph\.d ) \. (?! \w )
  | \w+ (?: (?: [-'] | (?<= \d ) [.,:] (?= \d ) ) \w+ )*
  | 's \b
  | \.{2,} | -{2,}
  | \S

# Applied in order to each word, once it is in lower case. Numbers are replaced inside hyphenated words too.
forms:
  - {match: '^ an $', to: "a"}
  - {match: '(?<! [^-] ) \d [\d,]* (?: st | nd | rd | th ) (?! [^-] )', to: "<nth>"}
  - {match: '(?<! [^-] ) (?: 1\d | 20 ) \d\d (?= s? (?: - | $ ) )', to: "<year>"}
  - {match: '(?<! [^-] ) (?! 1 $ ) \d+ (?: [.,:] \d+ )*', to: "<num>"}
