# How Spanish text becomes the tokens of the language models. Patterns are verbose regular expressions that ignore case.
# The models in models/es were trained on these tokens: rebuild them after a change here.

# Contractions and clitics are set apart, as generation has them before it spells: dá me lo, de el.
rewrites:
  - {match: "[“”„«»⟦⟧⟨⟩‘’]", to: '"'}
  - {if: "…", match: "…", to: "..."}
  - {match: '\b (de | a) l \b', to: '\1 el'}
  - {if: "migo", match: '\b (con) migo \b', to: '\1 mí'}
  - {if: "tigo", match: '\b (con) tigo \b', to: '\1 ti'}
  - match: >-
      \b (?= \w{2,} (?: [mts] e | nos | l [aeo] s? ) \b )
      (?! (?: \w* (?: parte | v?ierte | uerte | firme | duerme | arme | parse | mente ) | arte | marte
            | inerte | inserte | descarte | carlos | charl[ae]s? | perlas? | (?: gobi | invi | int | ext | mod | cuad | cu | et | alt ) ernos
            | órganos | \w+ [óí] [gm] enos | océanos | plátanos | ángeles | píxeles | \w* (?: ánda | óma | éta ) l [ao] s? ) \b )
      ( d[aiáí] (?= me | te | nos | le | se ) | h[aá]z | p[oó]n | t[eé]n (?= me | l ) | ve (?= te \b )
        | \w* (?: [aeiáéí] r | [áé] ndo ) | \w*? [áéíóú] \w*? [ae] n? )
      (?: ( me | te | se | nos ) ( l[aeo]s? )? | ( l[aeo]s? ) ) \b
    to: '\1 \2 \3 \4'

# Each match is one word; what no match covers is dropped.
word: |
  (?: sra? | srta | dra? | etc | ee | uu ) \.
  | \w+ (?: (?: [-'] | (?<= \d ) [.,:] (?= \d ) ) \w+ )*
  | \.{2,}
  | [^\s‿]

# Applied in order to each word, once it is in lower case.
forms:
  - {match: '^ e $', to: "y"}
  - {match: '^ u $', to: "o"}
  - {match: '^ (?: 1\d | 20 ) \d\d $', to: "<year>"}
  - {match: '^ (?! 1 $ ) \d+ (?: [.,:] \d+ )* $', to: "<num>"}
