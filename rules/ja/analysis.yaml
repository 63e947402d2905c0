# How Japanese text is cut up, and the rules that analyse it. Patterns are verbose regular expressions.
text:
  sentence_end: |
    [。｡！？!?]{1,20} (?! という | って | と[言思聞] )
    | ． (?! [0-9０-９A-Za-zＡ-Ｚａ-ｚ] ) (?<! [0-9０-９A-Za-zＡ-Ｚａ-ｚ]． )
    | (?<= [ぁ-ん] ) \. (?! \. )
    | (?<= [ぁ-鿿}] ) [:：] (?! [:：/] )
  pauses: "、，,；;"
  # Where a sentence that is too long is best cut.
  clause_start: '(?<= [；;] ) | (?<= [るたいすだん] [がし] [、，] ) | (?<= けど [、，] ) | (?<= けれど [、，] ) | (?<= ので [、，] )'
  # Some writers put a space between a number and its classifier, which would hide the classifier from the tagger.
  ignored: '(?<= [0-9０-９ds}] ) [ ] (?= [ぁ-鿿] )'
  quotation: ["「」", "『』", "｢｣", "“”", '""', "〝〟", "《》"]
  aside: ["（）", "()", "【】", "[]", "［］", "〔〕", "〈〉"]
  # A quotation that opens a sentence is all of it, unless what follows carries the sentence on.
  after_whole_quotation: '\s* (?: [「『｢“] | $ )'
  # Brackets that a particle follows, and no noun comes before, hold a name such as a button's: they are no aside.
  bracketed_name: |
    (?<! [ァ-ー一-鿿A-Za-z0-9０-９] ) [\[［【] [^\]］】]{1,40} [\]］】] [ ]? (?: [をにでがはとのへ] | から | ボタン | タブ | メニュー | 画面 )
  # Spans that come out unchanged and stand in the sentence as nouns, besides the placeholders and addresses of any text.
  protected: |
    </? [A-Za-z] [ -;=?-~]{0,200} >
    | (?<! [A-Za-z0-9] )
    (?: [@#] [A-Za-z0-9_]+ | --? [A-Za-z] [A-Za-z0-9_-]* | ` [^`\s] [^`]{0,200} `
      | [A-Za-z] [!#-'*-Z^-~]{0,64} (?: [ ] [!#-'*-Z^-~]+ ){3,} (?! [!-~年月日] )
      | [A-Za-z][A-Za-z0-9]* (?: [._'’&-] [A-Za-z0-9]+ )+
      | [A-Za-z][A-Za-z0-9]* (?: [ ] [A-Za-z0-9]+ (?: [.'’-] [A-Za-z0-9]+ )* )+ (?! [0-9A-Za-z年月日] )
      | [0-9]+ (?: [.:/-] [0-9]+ ){2,} | [0-9]{1,2} [:/] [0-9]{1,2}
    )
  # Spans that come out unchanged and play no part in the grammar, besides emoji: a section's number, and emoticons.
  symbols: |
    ^ [0-9]{1,2} (?: \. [0-9]{1,2} ){0,4} \. (?= \s+ \S )
    | [(（] (?= [^()（）]{0,12} [\^＾￣´｀`∀ω∇▽_＿;；゜ﾟ≧><*] ) (?: (?! [A-Za-z0-9]{2} ) [^()（）ぁ-んァ-ヶ一-鿿] ){2,12} [)）]

documents:
  letters: '[ぁ-ヿ㐀-鿿ｦ-ﾟ々]'
  own_words: '[ぁ-ヿｦ-ﾟ]'
  foreign_words: '[们这說说么吗呢个是很没沒你她它为时对过还会]'
  runs_on: '[、，がをにはでとのもへやてり] \n \S'

encodings: [utf_8, utf_16, cp932]
senses: ../../lexicons/ja/senses.table
sense_model: ../../models/ja/senses
# The sense model knows words as the rules leave them, so `wsd` runs the rules too.
senses_need_rules: true
ontology: ../../models/ontology.table

# The features that say how a word relates to its head.
markers: [case, link, adnominal, quoted, nominal, topical]
# The features that learned weights may depend on.
clues: [tense, aspect, polarity, voice, mood, modal, evidence, subject, case, link, topical, focus, comma, wh, amount,
        number, name, particle, favour, stop, genre, possessed, nominal, polite, degree, tag3, negated, direction, explanatory]
# A word with a negative prefix, for which learning refuses the translation of the word in the group.
negated_words: '[不無非未](.{2,})'

# In the order in which they run.
rules:
  - features.rules
  - classes.rules
  - word-classes.rules
  - numbers.rules
  - conjecture.rules
  - auxiliaries.rules
  - modals.rules
  - clause-endings.rules
  - particles.rules
  - chunks.rules: [direct]
  - structure.rules
  - topics.rules
  - constructions.rules
  - quantities.rules
  - genres.rules
  - moods.rules
  - subjects.rules: [semantic]
  - nouns.rules: [semantic]
