"""What belongs to no one page: the root, static files, errors and search engines."""

from app.web.page import Page, declare

ERROR = declare(Page(id="error", path="/mahjong/"))  # its form and language links lead to the calculator
SITEMAP = declare(Page(id="sitemap", path="/mahjong/sitemap.xml"))
