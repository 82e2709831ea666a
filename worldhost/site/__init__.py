"""HTTP: the routes, the pages and the console."""
