# Analysis has made each earlier conjunct a clause under the last.
patterns:
  coordination: ["[rel=advcl, conjoined]"]
