"""Drills: dealing hands, choosing questions and marking answers."""
