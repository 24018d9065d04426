"""Moved to entered_hand."""

from app.web.entered_hand import require_hand as require_hand
