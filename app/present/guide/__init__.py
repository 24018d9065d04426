"""The material of the guides: example hands, and what is known of each rule set's sources."""
