"""From a target word and its dependents to ordered, inflected alternatives."""
