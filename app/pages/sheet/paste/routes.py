"""The paste box, the review, and the sheet that a paste leads to."""

from typing import Any

from flask import request
from werkzeug import Response
from werkzeug.exceptions import RequestEntityTooLarge

from app.forms.query import Query
from app.notation.paste.cells import read_grid
from app.notation.paste.suggest import suggest
from app.pages.sheet.opened import Opened
from app.pages.sheet.paste.forms import MOST_BYTES, MOST_OF_OUR_CSV, MOST_PASTED, PasteForm
from app.pages.sheet.paste.links import Added, lines_of_scores, with_links
from app.pages.sheet.paste.our_csv import is_our_csv, read_our_csv
from app.pages.sheet.paste.reading import is_in_doubt, read_marked
from app.pages.sheet.paste.review import Pasted, shown_review
from app.pages.sheet.undo import Change, Note
from app.scoring.refusal import Refusal, invalid
from app.sheet.merge import merge
from app.web.replies import go, render
from app.web.visit import Visit


def is_asked(visit: Visit) -> bool:
    """The box's own buttons are posted, so a `do` is for the sheet."""
    return request.method == "POST" or "add" in visit.args or (visit.args.get("show") == "paste" and not visit.action)


def reply(opened: Opened, held: Query) -> Response:
    """`held` is a half-entered game, which is still there after Cancel."""
    form = PasteForm()
    try:
        form = _read_form(opened.visit)
        if request.method == "POST" or "add" in opened.visit.args:
            return _reply_to(form, opened, held)
    except Refusal as refusal:
        refusal.field = form.add.name
        form.add.errors = [refusal]
    return _render("box", opened, held, form, forms=[form])


def _read_form(visit: Visit) -> PasteForm:
    request.max_content_length = request.max_form_memory_size = MOST_BYTES
    try:
        form = PasteForm(request.form if request.method == "POST" else visit.args)
    except RequestEntityTooLarge:
        raise invalid("paste_too_long", most=MOST_PASTED) from None
    visit.require(form)
    return form


def _reply_to(form: PasteForm, opened: Opened, held: Query) -> Response:
    added = Added(sheet=opened.sheet, under=opened.visit, note=Note(Change.MERGED))
    is_ours = is_our_csv(form.text)
    if len(form.text) > (most := MOST_OF_OUR_CSV if is_ours else MOST_PASTED):
        raise invalid("paste_too_long", most=most)
    if is_ours:
        theirs, has_our_results = read_our_csv(form.text, opened.visit.rules)
        added = added._replace(note=added.note._replace(other_rules=not has_our_results))
        return _go(opened, added.including(merge(added.sheet, theirs)))
    added, rest = with_links(added, form.text)
    pasted = _read_rows(form.text if rest is None else rest, form, added)
    if rest is not None and _is_talk(rest, pasted):
        return _go(opened, added)
    if not any(cell.figure is not None or cell.is_word for line in pasted.grid for cell in line.cells):
        raise invalid("no_games_found")

    is_sure = not form.review.data and not (form.mark.data or form.who.data)
    is_sure = is_sure and not is_in_doubt(pasted.grid, pasted.marks, pasted.reading)
    added = added.including(merge(added.sheet, pasted.reading.sheet))
    if not pasted.reading.faults and (is_sure or form.accept.data):
        return _go(opened, added._replace(note=added.note._replace(tied=pasted.tied_on(added.sheet))))
    review = shown_review(pasted, form, added.note.repeated, has_links=rest is not None, say=opened.visit.say)
    response = _render("review", opened, held, form, review=review, terms=pasted.rules)
    response.status_code = 400 if review.faults else 200
    return response


def _read_rows(text: str, form: PasteForm, added: Added) -> Pasted:
    sheet, rules = added.sheet, added.under.rules
    grid = read_grid(text, sheet.names, rules.players)
    suggested = suggest(grid, sheet.names, rules)
    marks = form.changed(suggested)
    reading = read_marked(grid, marks, onto=sheet, rules=rules, chosen=dict(form.who.data))
    return Pasted(grid=grid, suggested=suggested, marks=marks, reading=reading, roster=sheet.names, rules=rules)


def _is_talk(text: str, pasted: Pasted) -> bool:
    """What surrounds links is mostly talk or standings. It is passed over unless it has a game's worth of scores."""
    scores, reading = lines_of_scores(text), pasted.reading
    if len(scores) < pasted.rules.players - 1:  # one may be below zero
        return not any(game.seats[0].row == game.seats[-1].row for game, _ in reading.sound)  # results on one line
    if not reading.games and pasted.marks == pasted.suggested:
        raise invalid("scores_beside_link", number=scores[0])
    return False


def _go(opened: Opened, added: Added) -> Response:
    links = added.under.links._replace(lang=opened.visit.links.lang)
    return go(opened.visit, opened.changed_to(added.sheet, added.note, links=links))


def _render(template: str, opened: Opened, held: Query, form: PasteForm, **context: Any) -> Response:
    box = (("show", "paste"), *held)
    return render(
        opened.visit,
        f"sheet/paste/{template}.html",
        state=opened.state(box),
        address=opened.address(box),
        leave=opened.address(held),
        form=form,
        text=form.text,
        **context,
    )
