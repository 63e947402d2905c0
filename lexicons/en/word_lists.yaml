# English word classes that a corpus cannot be trusted to find. Each list is words with spaces between.
# Rebuild words.table after changing a list under "inherent features".

# Closed classes

prepositions: >
  about above across after against along among amongst around as at before behind below beneath beside between beyond
  by despite during for from in inside into like near of off on onto out outside over per since than through
  throughout till to toward towards under until up upon via with within without
relatives: that when where which who whom whose
determiners: a an the this that these those my your his her its our their one's each every some any no another
conjunctions: and or but so because
particles: up down out off
plural determiners: many several few various both these those two three four five
articles: a an the
possessives: my your his her its our their
personal pronouns: i me you he him she we us they them
negations: not never no nobody nothing none neither nor without hardly seldom rarely
forms of be: be am is are was were been being
auxiliaries: be am is are was were been being do does did have has had
before verbs: to will would can could should must may might not i you he she we they
# Words with no reading as a noun, verb, adjective or adverb that is worth having.
function words: >
  a an the this that these those my your his her its our their each every some any no another i me you he him she it we
  us they them myself yourself himself herself itself oneself ourselves yourselves themselves yours hers ours theirs
  who whom whose which what and or but nor if because although whether unless of at by for from in into on onto to
  with without within upon than as during among amongst between against toward towards until via per despite not
  would could should shall might must may can will ought cannot
# Adverbs that stand before the verb of a phrase.
preverbs: >
  not never always often just still already almost also even only barely hardly really merely simply seldom sometimes
  ever quite somehow
# Verbs after which a final "on", "in" or "about" is a particle (put on) rather than a preposition (depend on).
verbs with particles: >
  put take turn switch try bring carry give hand fill let keep hold move go come pass send throw pull push cut break
  check log sign plug tuck draw set run drop fall cave sink soak breathe suck lock shut fit mix blend pour urge spur egg
  cheer drag hang slip step walk call catch add tack rush burst barge butt chip pitch stay sleep close fence rein
  trade write wander roam toss stick squeeze cram gather

# Verbs that open a command or a label, and that the parser often takes for nouns or adjectives.
commands: >
  open close save print edit view copy paste cut delete insert format search find replace select click press type set
  show hide add remove create import export load reload refresh reset restart start stop play pause run build install
  update upload download send share sort filter check clear move rename return raise use call display enter exit help
  log sign zoom rotate scroll drag draw record change switch turn look watch wait hurry sit stand listen
object openers: the a an all my your his her its our their me him us them it this these those any some each every

# Spelling

# Parts of a word that a hyphen does not make words of their own.
prefixes: anti co de e ex inter intra macro micro mid mini multi neo non post pre pro re semi sub super trans ultra un vice

verb prefixes: re un over under out mis pre fore with inter co de dis up counter
# Nouns that inflect the same at the end of a longer word.
compound heads: child person fish sheep deer craft foot tooth mouse goose knife wife leaf shelf wolf
mass suffixes: ing ness ism ics ology ware ity ification ization
suffixes that take more: ful less ous ive ish ic al ant ent ble ed ing id ile ar ary ory

# Inherent features

unchanged plurals: >
  sheep deer fish salmon trout cod carp tuna mackerel bream bass squid shrimp swine moose bison reindeer elk aircraft
  spacecraft craft series species means offspring headquarters crossroads barracks corps chassis yen yuan won samurai
  ninja geisha shellfish hertz
plural only: >
  people cattle police clothes scissors trousers pants jeans shorts pajamas glasses sunglasses goods belongings
  surroundings outskirts savings earnings thanks congratulations remains riches stairs tongs tweezers pliers binoculars
  chopsticks noodles vermin personnel clergy folks manners arms customs wages odds premises proceeds dice
mass: >
  news advice information furniture luggage baggage homework housework equipment money music weather traffic
  knowledge research evidence progress fun luck rice bread water milk mail software scenery machinery jewelry garbage
  trash stuff clothing mathematics physics economics politics athletics gymnastics ethics electronics measles diabetes
  billiards sushi sashimi tofu data poetry livestock
stative: >
  be know like love hate dislike own possess belong contain consist comprise want need prefer believe understand
  mean seem appear resemble deserve exist matter owe lack include involve depend doubt suppose recognize realize
  remember agree disagree cost equal differ concern desire adore detest envy suit fit require signify tend have
  constitute correspond entail pertain suffice
male: >
  man boy father dad daddy papa son brother husband uncle nephew grandfather grandpa grandson king prince emperor
  gentleman guy lad sir lord duke monk groom bridegroom boyfriend widower waiter fiance stepfather stepson schoolboy
  father-in-law son-in-law brother-in-law policeman businessman salesman fisherman postman fireman landlord shogun
female: >
  woman girl mother mom mum mommy mama daughter sister wife aunt niece grandmother grandma granddaughter queen princess
  empress lady madam duchess nun bride girlfriend widow waitress actress hostess stewardess goddess heroine fiancee
  stepmother stepdaughter schoolgirl mother-in-law daughter-in-law sister-in-law housewife maid maiden mistress
  landlady witch policewoman businesswoman saleswoman geisha
# Adjectives that are their own adverbs.
flat adverbs: fast early late hard high low long straight far near daily weekly monthly yearly much little
