"""Each view binds a form, calls scoring and renders."""
