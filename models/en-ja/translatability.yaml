format: 1
chrF: {unrelated: 10.7, human: 36.4}
source only:
  languages: {points: 27.78}
  length: {points: 8.05, free: 1.585}
  coordination: {points: 8.0}
  unknown-word: {points: 53.66}
  misspelling: {points: 44.45}
  genre: {points: 4.62, free: 0.849}
  ambiguity: {points: 54.2, free: 0.071}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 79.76}
  noun-stack: {points: 5.0}
  fragment: {points: 11.71}
  passive: {points: 24.38}
  adverb: {points: 22.9}
  pronoun: {points: 28.68}
full:
  languages: {points: 12.73}
  length: {points: 5.09, free: 1.585}
  coordination: {points: 8.0}
  unknown-word: {points: 55.08}
  misspelling: {points: 43.46}
  genre: {points: 1.0, free: 0.849}
  ambiguity: {points: 30.73, free: 0.071}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.0}
  unclear-role: {points: 74.11}
  noun-stack: {points: 5.0}
  fragment: {points: 3.0}
  passive: {points: 13.6}
  adverb: {points: 29.83}
  pronoun: {points: 25.67}
  fallback: {points: 40.0}
  coverage: {points: 6.04, free: 0.006}
  unsure-word: {points: 60.1, free: 0.031}
  unsure-grammar: {points: 37.85, free: 0.022}
  fluency: {points: 20.22, free: 0.572}
  small-words: {points: 0.0, free: 0.3}
