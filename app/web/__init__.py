"""What every page needs of HTTP: the visit, links, headers and rendering."""
