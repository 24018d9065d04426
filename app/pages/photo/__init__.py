"""Taking a photo of a hand, and confirming what was read. The reading itself is app/photo/, on a server."""

from app.scoring.rulebook import Scope
from app.web.page import Page, declare

PAGE = declare(Page(id="photo", path="/mahjong/photo", scope=Scope.HAND, tab="hand"))
READ = declare(Page(id="photo_read", path="/mahjong/photo/read", scope=Scope.HAND))
