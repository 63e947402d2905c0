format: 1
chrF: {unrelated: 10.6, human: 60.9}
source only:
  languages: {points: 24.83}
  length: {points: 1.5, free: 1.585}
  coordination: {points: 8.94}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 7.56, free: 0.603}
  ambiguity: {points: 71.99, free: 0.092}
  nesting: {points: 6.73}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 10.47}
  unclear-role: {points: 30.14}
  noun-stack: {points: 5.0}
  fragment: {points: 16.08}
  passive: {points: 3.67}
  adverb: {points: 22.0}
  pronoun: {points: 12.17}
full:
  languages: {points: 2.0}
  length: {points: 1.5, free: 1.585}
  coordination: {points: 8.0}
  unknown-word: {points: 25.0}
  misspelling: {points: 30.0}
  genre: {points: 1.0, free: 0.603}
  ambiguity: {points: 43.8, free: 0.092}
  nesting: {points: 3.0}
  long-dependency: {points: 3.0}
  zero-pronoun: {points: 5.0}
  unclear-role: {points: 21.13}
  noun-stack: {points: 5.0}
  fragment: {points: 12.57}
  passive: {points: 0.05}
  adverb: {points: 18.48}
  pronoun: {points: 9.24}
  fallback: {points: 20.0}
  coverage: {points: 2.5, free: 0.022}
  unsure-word: {points: 35.18, free: 0.029}
  unsure-grammar: {points: 16.35, free: 0.031}
  fluency: {points: 11.24, free: 0.871}
  small-words: {points: 141.65, free: 0.172}
