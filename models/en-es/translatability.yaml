format: 1
chrF: {unrelated: 10.4, human: 58.3}
source only:
  languages: {points: 5.52}
  length: {points: 1.5, free: 2.0}
  coordination: {points: 8.0}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 9.63, free: 0.777}
  ambiguity: {points: 83.47, free: 0.056}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 101.26}
  noun-stack: {points: 12.87}
  fragment: {points: 3.0}
  passive: {points: 49.74}
  adverb: {points: 16.52}
  pronoun: {points: 16.91}
full:
  languages: {points: 2.0}
  length: {points: 1.5, free: 2.0}
  coordination: {points: 8.0}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 2.03, free: 0.777}
  ambiguity: {points: 43.19, free: 0.056}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 79.28}
  noun-stack: {points: 5.0}
  fragment: {points: 3.0}
  passive: {points: 34.43}
  adverb: {points: 11.76}
  pronoun: {points: 0.0}
  fallback: {points: 20.0}
  coverage: {points: 2.0, free: 0.006}
  unsure-word: {points: 52.02, free: 0.026}
  unsure-grammar: {points: 18.21, free: 0.003}
  fluency: {points: 12.4, free: 0.984}
  small-words: {points: 41.91, free: 0.175}
