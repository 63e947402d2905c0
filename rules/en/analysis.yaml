# How English text is cut up, and the rules that analyse it. Patterns are verbose regular expressions.
text:
  sentence_end: |
    [!?]{1,20} ["”’')]? (?= \s+ [^a-z\s] )
    | \. (?= ["”’')]? \s+ [^a-z\s\d,;] )
      (?<! \b [A-Z] \. ) (?<! \. [a-z] \. ) (?<! \. \. ) (?<! \b (?: Mr | Ms | Dr | St | Jr | Sr | Mt | Lt | vs | cf | pp | Eq ) \. )
      (?<! \b (?: Mrs | Sen | Rep | Gov | Gen | Col | Sgt | Rev | Fig | fig ) \. ) (?<! \b (?: Prof | Capt ) \. )
      ["”’')]?
    # In a line with no stop, such as a headline or a menu's path, a dash between spaces parts two things.
    | (?<= \w [ ] ) [-–—]{1,3} (?= [ ] [^.?!]{1,300} $ )
  pauses: ",;"
  longest: 900
  # Where a sentence that is longer than that is best cut.
  clause_start: '(?<= [;:] [ ] ) | (?<= , [ ] ) (?: and | but | or | so | yet | because | although | while | whereas ) \b'
  aside: ["()", "[]"]
  # Spans that come out unchanged and stand in the sentence as nouns, besides the placeholders and addresses of any text.
  protected: |
    </? [A-Za-z] [^<>]{0,200} >
    | (?<! [A-Za-z0-9] )
    (?: [@#] [A-Za-z_] \w* | \# \d{2,} \w* | \+ \d{6,} | (?<! [^\s\[(|'"‘“] ) (?: - \w , [ ] (?= -- ) )? --? [A-Za-z] [\w-]*
        (?: \[? = [\w.,|<>-]* [\w>] \]? )?
      | ` [^`\s] [^`]{0,200} `
      | \w{0,64} _ \w{1,64} (?: \. \w+ )*
      | [A-Za-z] \w{1,64} (?: \. (?: [a-z] \w+ | [A-Z] [a-z]+ [A-Z] \w+ ) )+ | (?<! \S ) \. [a-z] \w+ | \w{1,64} = \w+
      | \[{1,2} : [a-z]{1,10} : \]{1,2} | ^ [+/\\^|~=<] (?! \S ) | (?<! [^\s(] ) [b-hj-z] (?= [\s,;:)] | $ )
      | \d{1,20} (?: [:/-] \d+ ){2,}
      | (?: \d{1,20} | [a-z] ) (?: [ ] (?: [<>=≤≥≠+×*] | [<>!=] = ) [ ] (?: \d+ (?: \. \d+ )? | [a-z] ) \b )+
    )
  # Any placeholder is a number before the things that programs count.
  counting: |
    (?: % (?: \d\$ | \( \w{1,64} \) )? s | %\d | \$? \{ \w{0,64} \} )
    (?= [ ] (?: (?: new | more | unread ) [ ] )? (?: (?: second | minute | hour | day | week | month | year | byte | character | word | line | page
      | row | column | item | file | folder | message | error | warning | result | user | time | digit | comment ) s ) \b )
  # Spans that come out unchanged and play no part in the grammar, besides emoji: the marks of a list, and smileys.
  symbols: |
    ^ (?: [-*•–] | \(? (?: [a-z] | \d{1,3} ) \) | \d{1,2} \. ) (?= \s+ \S )
    | \( (?: [A-Z] | e?s ) \)
    | [:;] -? [)(DP] (?<= \s .. ) (?! \S )

documents:
  letters: '[A-Za-zÀ-ɏＡ-ｚ]'
  own_words: '(?i) \b (?: the | of | and | to | is | are | was | in | it | you | that | for | with | not | this | be ) \b'
  foreign_words: |
    (?i) \b (?: el | la | los | las | de | del | que | en | es | está | una | por | para | con | se | su | muy | y
      | le | les | des | est | et | une | dans | pas | je | der | das | und | ist | nicht | ein | eine | ich | mit
      | il | di | che | não | uma | het | een ) \b
  runs_on: '[\w,;] \n [a-z]'

encodings: [utf_8, utf_16, cp1252]
senses: ../../lexicons/en/senses.table
sense_model: ../../models/en/senses
# Words whose senses translation does not trouble to weigh.
light_words: [be, have, do, say, not, also, more, most, only, other, so, now, as, one, year, very, new, last, many, such]
ontology: ../../models/ontology.table

# The features that learned weights may depend on.
clues: [tense, modal, perfect, progressive, voice, polarity, mood, verb-form, link, gap, who, number, definiteness, degree,
        wh, animate, name, capital, date, side, genre, label, tag, quoted, denied, later, shifted, existential, agent]
# The relations that no learned phrase takes in.
never_fixed: [nsubj, csubj, iobj, cc, conj, punct, mark, discourse, parataxis, poss, appos, ccomp, acl, advcl, aside]
# A word with a negative affix, for which learning refuses the translation of the word in the group.
negated_words: '(?:un|in|im|ir|il|dis|non-?)(\w{4,})|(\w{3,})less'

# In the order in which they run.
rules:
  - analysis/features.rules
  - analysis/chunks.rules: [direct]
  - analysis/expressions.rules
  - analysis/repairs.rules: [syntactic, semantic]
  - analysis/names.rules
  - analysis/auxiliaries.rules
  - analysis/nouns.rules
  - analysis/messages.rules
  - analysis/clauses.rules
  - analysis/constructions.rules
  - analysis/reference.rules: [semantic]
