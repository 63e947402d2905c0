format: 1
chrF: {unrelated: 10.7, human: 36.4}
source only:
  languages: {points: 27.67}
  length: {points: 8.49, free: 1.585}
  coordination: {points: 8.0}
  unknown-word: {points: 55.13}
  misspelling: {points: 42.21}
  genre: {points: 4.35, free: 0.849}
  ambiguity: {points: 51.1, free: 0.071}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 98.64}
  noun-stack: {points: 5.0}
  fragment: {points: 7.71}
  passive: {points: 24.66}
  adverb: {points: 20.5}
  pronoun: {points: 37.39}
full:
  languages: {points: 13.49}
  length: {points: 5.53, free: 1.585}
  coordination: {points: 8.0}
  unknown-word: {points: 55.16}
  misspelling: {points: 40.81}
  genre: {points: 1.0, free: 0.849}
  ambiguity: {points: 31.49, free: 0.071}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 83.9}
  noun-stack: {points: 5.0}
  fragment: {points: 3.0}
  passive: {points: 13.78}
  adverb: {points: 27.67}
  pronoun: {points: 35.52}
  fallback: {points: 40.0}
  coverage: {points: 3.48, free: 0.006}
  unsure-word: {points: 53.22, free: 0.03}
  unsure-grammar: {points: 43.44, free: 0.022}
  fluency: {points: 19.4, free: 0.584}
  small-words: {points: 0.0, free: 0.3}
