"""The questions that end each lesson of the course, and the test that skips lessons."""

from app.scoring.rulebook import Scope
from app.web.page import Page, declare

PAGE = declare(Page(id="quiz", path="/mahjong/guide/quiz", scope=Scope.HAND, tab="guide"))
