format: 1
chrF: {unrelated: 10.4, human: 58.3}
source only:
  languages: {points: 5.08}
  length: {points: 1.5, free: 2.0}
  coordination: {points: 8.0}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 9.57, free: 0.778}
  ambiguity: {points: 73.45, free: 0.056}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 102.67}
  noun-stack: {points: 13.71}
  fragment: {points: 3.0}
  unattested: {points: 12.03, free: 0.093}
  passive: {points: 49.94}
  adverb: {points: 16.52}
  pronoun: {points: 11.59}
full:
  languages: {points: 2.0}
  length: {points: 1.5, free: 2.0}
  coordination: {points: 8.0}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 2.0, free: 0.778}
  ambiguity: {points: 43.22, free: 0.056}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 79.26}
  noun-stack: {points: 5.0}
  fragment: {points: 3.0}
  unattested: {points: 0.0, free: 0.093}
  passive: {points: 34.38}
  adverb: {points: 11.77}
  pronoun: {points: 0.0}
  fallback: {points: 20.0}
  coverage: {points: 2.0, free: 0.006}
  unsure-word: {points: 51.97, free: 0.026}
  unsure-grammar: {points: 18.28, free: 0.003}
  fluency: {points: 12.44, free: 0.984}
  small-words: {points: 42.4, free: 0.175}
  variation: {points: 0.0}
