default:
  prior: 0.867
  typical: 0.459
  links: 0.091
  context: 0.629
  class: 0.688
  frames: 0.501
  word: 0.913
  discourse: 1.003
