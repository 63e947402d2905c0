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
  aside: ["()", "[]"]
  # Spans that come out unchanged, and stand in the sentence as nouns.
  protected: |
    (?<! [A-Za-z0-9] )
    (?: (?: https?:// | ftp:// | www\. ) [!#-'*-;=?-Z_a-z~]+ (?<! [.,!?;:'] )
      | [A-Za-z0-9._+-]{1,64} @ [A-Za-z0-9-]+ (?: \. [A-Za-z0-9-]+ )+
      | \$? \{{1,2} [A-Za-z0-9_.:]{0,64} \}{1,2}
      | % (?: \d+\$ | \( \w{1,64} \) )? (?: \.\d )? s (?! [A-Za-z] )
      | [@#] [A-Za-z_] \w* | \+ \d{6,} | (?<! \S ) --? [A-Za-z] [\w-]*
      | ` [^`\s] [^`]{0,200} ` | </? [A-Za-z] [^<>]{0,200} >
      | (?: ~ | \.{1,2} )? (?: / [A-Za-z_.][A-Za-z0-9_.-]* ){2,} /? (?<! \. )
      | [A-Za-z_] [\w.]{0,80} \( \)
      | \w{0,64} _ \w{1,64} (?: \. \w+ )*
      | [A-Za-z] \w{1,64} (?: \. (?: [a-z] \w+ | [A-Z] [a-z]+ [A-Z] \w+ ) )+ | (?<! \S ) \. [a-z] \w+ | \w{1,64} = \w+
      | \d+ (?: \. \d+ )+ \. (?: \d+ | x \b ) | \d+ (?: [:/-] \d+ ){2,}
      | (?: \d+ | [a-z] ) (?: [ ] (?: [<>=≤≥≠+×*] | [<>!=] = ) [ ] (?: \d+ (?: \. \d+ )? | [a-z] ) \b )+
    )
  # Spans that come out unchanged, and stand in the sentence as numbers.
  counting: '(?<! [A-Za-z0-9] ) % (?: \d+\$ | \( \w{1,64} \) )? (?: \.\d )? [dfiu] (?! [A-Za-z] )'
  # Spans that come out unchanged, and play no part in the grammar: emoji, colour codes, and the marks of a list.
  symbols: |
    (?: [\U0001F000-\U0001FAFF\u2600-\u27BF\u2B50\u2B55] [\u200D\uFE0F\U000E0020-\U000E007F]* )+
    | ^ (?: [-*•–] | \(? (?: [a-z] | \d{1,3} ) \) | \d{1,2} \. ) (?= \s+ \S )
    | \x1b \[ [0-9;]{0,20} m
    | [:;] -? [)(DP] (?<= \s .. ) (?! \S )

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

# In the order in which they run.
rules:
  - analysis/features.rules
  - analysis/chunks.rules: [direct]
  - analysis/expressions.rules
  - analysis/names.rules
  - analysis/auxiliaries.rules
  - analysis/nouns.rules
  - analysis/clauses.rules
  - analysis/reference.rules: [semantic]
