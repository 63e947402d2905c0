default:
  prior: 0.732
  typical: 0.963
  links: 0.214
  context: 0.929
  class: 0.473
  frames: 0.84
  word: 0.279
  discourse: 0.369
contextual:
  prior: 0.51
  typical: -0.022
  links: 0.192
  context: 0.755
  class: 0.422
  frames: 0.794
  word: 0.195
  like its definition: 0.394
  like its examples: 2.048
  no examples: 0.045
  many examples: 0.215
  discourse: 0.28
