"""From source structure to target structure, top down. What no rule mentions is carried over."""
