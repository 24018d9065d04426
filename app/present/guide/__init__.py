"""The material of the guides: scored examples, the list of yaku, and the rule sets side by side."""
