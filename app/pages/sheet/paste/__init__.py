"""Adding to a sheet what was pasted: `routes.reply` is the way in."""
