"""The group's own conditions: a name, perhaps a modifier, a duration, or damage each round."""
