# What translatability scores look for in a source tree, as patterns of the rule language.
# A file of this name in a language's or a pair's folder adds its own; a language's names the models that know the language's usual text.
patterns:
  coordination: ["[rel=conj|parataxis]"]
  nesting: ["[rel=advcl|ccomp|acl|csubj]"]
  zero-pronoun: ["[subject=unknown|generic]"]
  unclear-role: ["[rel=dep|topic|dislocated]"]
  noun-stack: ["NOUN [rel=compound] { previous: NOUN [rel=compound] }"]
  fragment: ["NOUN|PROPN|NUM|ADP|ADV [rel=root, !predicate]"]
  adverb: ["ADV"]
  pronoun: ["PRON"]
  passive: ["[voice=passive]"]
  number: ["NUM"]
  modal: ["[modal]"]
