"""One folder for each page. A page imports no other page."""
