"""Query strings to scoring values, and back to canonical queries."""
