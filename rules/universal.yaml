# What a source language starts from if its pair reads it with spaCy, from CoNLL-U or by a word list.
# Patterns are verbose regular expressions. A pair's own `text` replaces them one by one.
text:
  sentence_end: |
    [。！？]{1,20}
    | [!?।؟]{1,20} ["”’»')]? (?= \s )
    # Not after an initial, or a short word with a capital, which is likely to be a title.
    | \. (?<! \b \w \. ) (?<! \b [A-ZА-Я] \w \. ) (?<! \b [A-Z] [^aeiou\W]{2} \. ) (?<! \. \. ) ["”’»')]?
      (?= \s+ [^a-zß-ÿа-я\s\d,;] )
  pauses: ",;，；、"
  longest: 600
  aside: ["()", "（）"]

rules: [universal.rules]
