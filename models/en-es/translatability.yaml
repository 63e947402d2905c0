format: 1
chrF: {unrelated: 10.4, human: 58.3}
source only:
  languages: {points: 4.08}
  length: {points: 1.5, free: 2.0}
  coordination: {points: 8.0}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 9.89, free: 0.778}
  ambiguity: {points: 74.29, free: 0.055}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 106.75}
  noun-stack: {points: 12.62}
  fragment: {points: 3.0}
  unattested: {points: 10.84, free: 0.093}
  passive: {points: 51.61}
  adverb: {points: 15.25}
  pronoun: {points: 11.78}
  number: {points: 15.43}
  modal: {points: 4.64}
  light-verb: {points: 9.11}
full:
  languages: {points: 2.0}
  length: {points: 1.5, free: 2.0}
  coordination: {points: 8.0}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 2.4, free: 0.778}
  ambiguity: {points: 41.37, free: 0.055}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 82.69}
  noun-stack: {points: 5.0}
  fragment: {points: 3.0}
  unattested: {points: 0.0, free: 0.093}
  passive: {points: 35.97}
  adverb: {points: 9.63}
  pronoun: {points: 0.0}
  number: {points: 0.22}
  modal: {points: 7.7}
  light-verb: {points: 10.79}
  fallback: {points: 20.0}
  coverage: {points: 2.0, free: 0.006}
  unsure-word: {points: 53.36, free: 0.026}
  unsure-grammar: {points: 21.83, free: 0.003}
  fluency: {points: 12.07, free: 0.983}
  small-words: {points: 30.52, free: 0.175}
  variation: {points: 0.0}
